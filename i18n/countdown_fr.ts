<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>About Countdown Desktop</source>
        <translation>À propos de Countdown Desktop</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 (LGPL 3), pyenchant (LGPL 2.1), msgspec (BSD), and appdirs, charset-normalizer, filelock, python-calamine and wakepy (MIT).</source>
        <translation>Il utilise Qt et PySide6 (LGPL 3), pyenchant (LGPL 2.1), msgspec (BSD), ainsi qu’appdirs, charset-normalizer, filelock, python-calamine et wakepy (MIT).</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>The French words come from Dicollecte and the Spanish from Santiago Bosio and others (MPL 2.0), and the German from the german-wordlist project (CC0). How common they are comes from Robyn Speer’s wordfreq (CC BY-SA 4.0).</source>
        <translation>Les mots français viennent de Dicollecte et les mots espagnols de Santiago Bosio et d’autres (MPL 2.0), les mots allemands du projet german-wordlist (CC0). Leur fréquence vient de wordfreq, de Robyn Speer (CC BY-SA 4.0).</translation>
    </message>
    <message>
        <source>This is free software under the MIT licence. The word lists come from SCOWL, by Kevin Atkinson and others, and most of the meanings from Princeton University’s WordNet 3.0. The fonts are Inter and Comic Neue (SIL Open Font License). The music is played on Frank Wen’s Fluid sound font (MIT).</source>
        <translation>Ce logiciel est libre, sous licence MIT. Les listes de mots viennent de SCOWL, de Kevin Atkinson et d’autres, et la plupart des définitions de WordNet 3.0, de l’université de Princeton. Les polices sont Inter et Comic Neue (SIL Open Font License). La musique est jouée avec la banque de sons Fluid de Frank Wen (MIT).</translation>
    </message>
    <message>
        <source>We are not affiliated with the makers of Countdown or Crashword, or with the television programme. The names belong to their owners.</source>
        <translation>Nous n’avons aucun lien avec les éditeurs de Countdown ou de Crashword, ni avec l’émission de télévision. Ces noms appartiennent à leurs propriétaires.</translation>
    </message>
    <message>
        <source>Your games and settings are kept in {folder}</source>
        <translation>Tes parties et tes réglages sont gardés dans {folder}</translation>
    </message>
</context>
<context>
    <name>classes</name>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n nom</numerusform>
            <numerusform>%n noms</numerusform>
        </translation>
    </message>
    <message>
        <source>Badgers</source>
        <translation>Blaireaux</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listes de classe</translation>
    </message>
    <message>
        <source>Class lists…</source>
        <translation>Listes de classe…</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>Classe {number}</translation>
    </message>
    <message>
        <source>Copy a column of names from your register, then press Paste.</source>
        <translation>Copie une colonne de noms dans ta liste d’appel, puis clique sur Coller.</translation>
    </message>
    <message>
        <source>Dolphins</source>
        <translation>Dauphins</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <translation>Chacun pour soi</translation>
    </message>
    <message>
        <source>Eagles</source>
        <translation>Aigles</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Every cell is a whole name</source>
        <translation>Chaque cellule est un nom complet</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Toutes les classes</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Renards</translation>
    </message>
    <message>
        <source>Here today</source>
        <translation>Là aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>How should these %n name(s) play?</source>
        <translation>
            <numerusform>Comment faire jouer %n personne ?</numerusform>
            <numerusform>Comment faire jouer ces %n personnes ?</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importer une liste de classe</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>In teams…</source>
        <translation>En équipes…</translation>
    </message>
    <message>
        <source>Keep this list…</source>
        <translation>Garder cette liste…</translation>
    </message>
    <message>
        <source>Koalas</source>
        <translation>Koalas</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Lions</translation>
    </message>
    <message>
        <source>Move someone: it takes two teams to play.</source>
        <translation>Déplace quelqu’un : il faut deux équipes pour jouer.</translation>
    </message>
    <message>
        <source>Move to {team}</source>
        <translation>Mettre dans {team}</translation>
    </message>
    <message>
        <source>Name of team {number}</source>
        <translation>Nom de l’équipe {number}</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>No list yet</source>
        <translation>Pas encore de liste</translation>
    </message>
    <message>
        <source>No, others</source>
        <comment>no, they are different people</comment>
        <translation>Non, d’autres</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Loutres</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Hiboux</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>Pandas</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Coller…</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>Manchots</translation>
    </message>
    <message>
        <source>Played here before: {names}. Does the list mean the same people?</source>
        <translation>Déjà joué ici : {names}. La liste parle-t-elle des mêmes personnes ?</translation>
    </message>
    <message>
        <source>Press “Class lists…” to paste or import your class.</source>
        <translation>Clique sur « Listes de classe… » pour coller ou importer ta classe.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Mets un nom par ligne.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Remélanger</translation>
    </message>
    <message>
        <source>Tap a name to move it to another team.</source>
        <translation>Clique sur un nom pour le changer d’équipe.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Teams of</source>
        <comment>a number of people follows</comment>
        <translation>Équipes de</translation>
    </message>
    <message>
        <source>The pasted names</source>
        <translation>Les noms collés</translation>
    </message>
    <message>
        <source>The people on this laptop</source>
        <translation>Les personnes de cet ordinateur</translation>
    </message>
    <message>
        <source>Tick a grade, and that pupil’s puzzle sheets are printed at it.</source>
        <translation>Coche une difficulté : les fiches de cet élève seront imprimées avec.</translation>
    </message>
    <message>
        <source>Tigers</source>
        <translation>Tigres</translation>
    </message>
    <message>
        <source>Type a new list…</source>
        <translation>Taper une liste…</translation>
    </message>
    <message>
        <source>Use these teams</source>
        <translation>Prendre ces équipes</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>Prendre cette liste</translation>
    </message>
    <message>
        <source>Who is in it</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Who is in team {number}</source>
        <translation>Membres de l’équipe {number}</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Loups</translation>
    </message>
    <message>
        <source>Yes, the same people</source>
        <translation>Oui, les mêmes</translation>
    </message>
    <message>
        <source>You can use these teams today, but they cannot be kept: {cause}</source>
        <translation>Tu peux utiliser ces équipes aujourd’hui, mais pas les garder : {cause}</translation>
    </message>
</context>
<context>
    <name>colours</name>
    <message>
        <source>black diamond</source>
        <translation>losange noir</translation>
    </message>
    <message>
        <source>blue square</source>
        <translation>carré bleu</translation>
    </message>
    <message>
        <source>brown house</source>
        <translation>maison marron</translation>
    </message>
    <message>
        <source>green cross</source>
        <translation>croix verte</translation>
    </message>
    <message>
        <source>lime bar</source>
        <translation>barre vert clair</translation>
    </message>
    <message>
        <source>orange hexagon</source>
        <translation>hexagone orange</translation>
    </message>
    <message>
        <source>pink heart</source>
        <translation>cœur rose</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>lune violette</translation>
    </message>
    <message>
        <source>red triangle</source>
        <translation>triangle rouge</translation>
    </message>
    <message>
        <source>teal ring</source>
        <translation>anneau turquoise</translation>
    </message>
    <message>
        <source>white hourglass</source>
        <translation>sablier blanc</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>rond jaune</translation>
    </message>
</context>
<context>
    <name>corner</name>
    <message>
        <source>Dictionary Corner</source>
        <translation>Coin du dico</translation>
    </message>
    <message>
        <source>For {name}: {tip}</source>
        <translation>Pour {name} : {tip}</translation>
    </message>
    <message>
        <source>Look up its meaning</source>
        <translation>Chercher son sens</translation>
    </message>
    <message>
        <source>Show a rare word</source>
        <translation>Voir un mot rare</translation>
    </message>
    <message numerus="yes">
        <source>Show a rare word of %n letter(s)</source>
        <translation>
            <numerusform>Voir un mot rare de %n lettre</numerusform>
            <numerusform>Voir un mot rare de %n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>The children’s target: {sum} = {value}</source>
        <translation>Cible des enfants : {sum} = {value}</translation>
    </message>
    <message>
        <source>a gentle one</source>
        <translation>cible facile</translation>
    </message>
    <message>
        <source>a hard one</source>
        <translation>cible difficile</translation>
    </message>
    <message>
        <source>a medium one</source>
        <comment>how hard the target was</comment>
        <translation>cible moyenne</translation>
    </message>
    <message>
        <source>a tricky one</source>
        <translation>cible un peu dure</translation>
    </message>
    <message>
        <source>a very hard one</source>
        <translation>cible très difficile</translation>
    </message>
    <message>
        <source>impossible: the closest is {value}</source>
        <translation>impossible : au mieux {value}</translation>
    </message>
    <message>
        <source>no word was found</source>
        <translation>aucun mot trouvé</translation>
    </message>
    <message>
        <source>the longest is a rare word</source>
        <translation>le plus long est un mot rare</translation>
    </message>
    <message>
        <source>there may be longer words</source>
        <translation>il y a peut-être plus long</translation>
    </message>
    <message numerus="yes">
        <source>we found %n letter(s)</source>
        <translation>
            <numerusform>on a trouvé %n lettre</numerusform>
            <numerusform>on a trouvé %n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>we found nothing longer</source>
        <translation>on n’a pas plus long</translation>
    </message>
    <message>
        <source>{percent}% of the maximum</source>
        <translation>{percent} % du maximum</translation>
    </message>
</context>
<context>
    <name>countdown</name>
    <message numerus="yes">
        <source>%n large</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n grand</numerusform>
            <numerusform>%n grands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>cards in a pile</comment>
        <translation>
            <numerusform>encore %n</numerusform>
            <numerusform>encore %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more consonant(s)</source>
        <translation>
            <numerusform>%n consonne</numerusform>
            <numerusform>%n consonnes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more vowel(s)</source>
        <translation>
            <numerusform>%n voyelle</numerusform>
            <numerusform>%n voyelles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n petit</numerusform>
            <numerusform>%n petits</numerusform>
        </translation>
    </message>
    <message>
        <source>( ) bonus points</source>
        <comment>the brackets mark them</comment>
        <translation>( ) points bonus</translation>
    </message>
    <message numerus="yes">
        <source>+ %n extra</source>
        <comment>letters that a fair game adds</comment>
        <translation>
            <numerusform>+ %n cadeau</numerusform>
            <numerusform>+ %n cadeau</numerusform>
        </translation>
    </message>
    <message>
        <source>Add this step</source>
        <translation>Ajouter l’étape</translation>
    </message>
    <message>
        <source>All nine!</source>
        <translation>Les neuf !</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>An extra letter</source>
        <translation>Une lettre cadeau</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Autre réponse</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Ask everyone in turn</source>
        <translation>Demander à chacun</translation>
    </message>
    <message>
        <source>Ask only for the best</source>
        <translation>Juste la meilleure</translation>
    </message>
    <message>
        <source>Buzz when you see the word</source>
        <translation>Buzze dès que tu vois le mot</translation>
    </message>
    <message>
        <source>CONUNDRUM</source>
        <translation>ÉNIGME</translation>
    </message>
    <message numerus="yes">
        <source>Can anyone match or beat %n letter(s)?</source>
        <translation>
            <numerusform>Qui a %n lettre ou plus ?</numerusform>
            <numerusform>Qui a %n lettres ou plus ?</numerusform>
        </translation>
    </message>
    <message>
        <source>Can anyone match or beat {number}?</source>
        <translation>Qui fait aussi bien que {number}, ou mieux ?</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Check the sum on paper, and enter the number</source>
        <translation>Vérifie le calcul sur papier, puis tape le résultat</translation>
    </message>
    <message>
        <source>Checked on paper</source>
        <translation>Vérifié sur papier</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Enfants</translation>
    </message>
    <message>
        <source>Children may make {number} instead, from the same cards</source>
        <translation>Les enfants peuvent viser {number}, avec les mêmes cartes</translation>
    </message>
    <message>
        <source>Choose below, or tap the cards one by one</source>
        <translation>Choisis en bas, ou clique sur les cartes une à une</translation>
    </message>
    <message>
        <source>Clear the names</source>
        <translation>Effacer les noms</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>Consonnes</translation>
    </message>
    <message>
        <source>Conundrums</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Correct an answer</source>
        <translation>Corriger une réponse</translation>
    </message>
    <message>
        <source>Correct or add an answer…</source>
        <translation>Corriger ou ajouter une réponse…</translation>
    </message>
    <message>
        <source>Count {name}’s {number}</source>
        <translation>Compter {number} pour {name}</translation>
    </message>
    <message>
        <source>Dictionary Corner: these cards cannot make {number}</source>
        <translation>Coin du dico : ces cartes ne peuvent pas faire {number}</translation>
    </message>
    <message>
        <source>Did anyone else make {number}?</source>
        <translation>Qui d’autre a trouvé {number} ?</translation>
    </message>
    <message>
        <source>Did you have it too? Press your key as well</source>
        <translation>Toi aussi ? Appuie sur ta touche</translation>
    </message>
    <message>
        <source>Do not allow it</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Do not count {name}’s {number}</source>
        <translation>Refuser {number} pour {name}</translation>
    </message>
    <message>
        <source>Done, pass it on</source>
        <translation>Fini, je passe</translation>
    </message>
    <message>
        <source>Each player’s sheet</source>
        <translation>La feuille de chacun</translation>
    </message>
    <message>
        <source>Enter the letters as they come</source>
        <translation>Tape les lettres une à une</translation>
    </message>
    <message>
        <source>Enter the number, or tap or type the sum</source>
        <translation>Tape le résultat, ou fais le calcul</translation>
    </message>
    <message>
        <source>Enter the six cards as they come</source>
        <translation>Tape les six cartes une à une</translation>
    </message>
    <message>
        <source>Enter the target</source>
        <translation>Tape la cible</translation>
    </message>
    <message>
        <source>Enter the word first. Then say whose it is</source>
        <translation>Tape d’abord le mot. Puis dis à qui il est</translation>
    </message>
    <message>
        <source>Every letter!</source>
        <translation>Toutes les lettres !</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Everyone can buzz now!</source>
        <translation>Tout le monde peut buzzer !</translation>
    </message>
    <message>
        <source>Everyone else, look away</source>
        <translation>Personne d’autre ne regarde</translation>
    </message>
    <message>
        <source>Everyone is ready</source>
        <translation>On a tous fini</translation>
    </message>
    <message>
        <source>Fill the board</source>
        <translation>Tout remplir</translation>
    </message>
    <message>
        <source>Fill the board with letters. Then make the longest word you can. Use each card only once.</source>
        <translation>Remplis le plateau de lettres. Puis forme le mot le plus long. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Compléter</translation>
    </message>
    <message>
        <source>Find the longest word you can</source>
        <translation>Trouve le mot le plus long</translation>
    </message>
    <message>
        <source>Find the word that uses every letter</source>
        <translation>Trouve le mot qui utilise toutes les lettres</translation>
    </message>
    <message>
        <source>Finish early? There is time for one last conundrum.</source>
        <translation>Finir plus tôt ? Il reste du temps pour une dernière énigme.</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Pour {name}</translation>
    </message>
    <message>
        <source>Get as close as you can</source>
        <translation>Approche-toi au plus près</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Go on with the next step, or press “That’s my number”</source>
        <translation>Passe à l’étape suivante, ou choisis « Mon résultat »</translation>
    </message>
    <message>
        <source>Grown-ups, count to {number} before you buzz</source>
        <translation>Les adultes comptent jusqu’à {number} avant de buzzer</translation>
    </message>
    <message>
        <source>Has anyone else got it?</source>
        <translation>Qui d’autre a trouvé ?</translation>
    </message>
    <message>
        <source>Have your word in mind, then look. Keep the answer to yourself</source>
        <translation>Pense à ton mot, puis regarde. Garde la réponse pour toi</translation>
    </message>
    <message>
        <source>Here is the answer</source>
        <translation>Voici la réponse</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hint for {name}</source>
        <translation>Indice pour {name}</translation>
    </message>
    <message>
        <source>Hint: a good word begins with {hint}</source>
        <translation>Indice : un bon mot commence par {hint}</translation>
    </message>
    <message>
        <source>Hint: begin with {hint}</source>
        <translation>Indice : commence par {hint}</translation>
    </message>
    <message>
        <source>Hint: the word begins with {hint}</source>
        <translation>Indice : le mot commence par {hint}</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Maintenir pour voir</translation>
    </message>
    <message>
        <source>How many large cards?</source>
        <translation>Combien de grands nombres ?</translation>
    </message>
    <message>
        <source>I meant {sum}</source>
        <translation>Plutôt {sum}</translation>
    </message>
    <message>
        <source>I was right</source>
        <translation>J’avais juste</translation>
    </message>
    <message>
        <source>I was wrong</source>
        <translation>J’avais faux</translation>
    </message>
    <message>
        <source>I went wrong</source>
        <translation>Calcul faux</translation>
    </message>
    <message>
        <source>It is {name}’s turn to give a word</source>
        <translation>C’est à {name} de donner un mot</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to beat it</source>
        <translation>
            <numerusform>Il faut %n lettre pour faire mieux</numerusform>
            <numerusform>Il faut %n lettres pour faire mieux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>Il faut %n lettre pour égaler, {beat} pour faire mieux</numerusform>
            <numerusform>Il faut %n lettres pour égaler, {beat} pour faire mieux</numerusform>
        </translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Look away, everyone but {name}!</source>
        <translation>Personne ne regarde, sauf {name} !</translation>
    </message>
    <message>
        <source>Look through the filter</source>
        <translation>Voir avec le filtre</translation>
    </message>
    <message>
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Forme le mot le plus long. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Make the target from the six cards with + − × ÷. You need not use them all. Closest wins.</source>
        <translation>Atteins la cible avec les six cartes et + − × ÷. Pas besoin de toutes les utiliser. Le plus proche gagne.</translation>
    </message>
    <message>
        <source>More sheets</source>
        <translation>Autres feuilles</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>No need to type it: you can all say who is right</source>
        <translation>Pas besoin de taper : la table peut dire qui a juste</translation>
    </message>
    <message>
        <source>No number</source>
        <translation>Pas de nombre</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>On ne regarde pas, {name} !</translation>
    </message>
    <message>
        <source>No points this time</source>
        <translation>Pas de points cette fois</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Pas de mot</translation>
    </message>
    <message>
        <source>No, play on</source>
        <translation>Non, on continue</translation>
    </message>
    <message>
        <source>Nobody else</source>
        <comment>a button: nobody else has an answer as good</comment>
        <translation>Personne d’autre</translation>
    </message>
    <message>
        <source>Nobody got it</source>
        <translation>Personne n’a trouvé</translation>
    </message>
    <message>
        <source>Nobody had one</source>
        <translation>Personne n’a trouvé</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <comment>a button: nobody has an answer</comment>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Nobody knows</source>
        <translation>Personne ne sait</translation>
    </message>
    <message>
        <source>Nobody scores this time</source>
        <translation>Personne ne marque cette fois</translation>
    </message>
    <message>
        <source>Nobody, just pausing</source>
        <translation>Personne, juste une pause</translation>
    </message>
    <message>
        <source>Only children can buzz until the clock shows {number}</source>
        <translation>Seuls les enfants buzzent avant {number} au chrono</translation>
    </message>
    <message>
        <source>Only the target</source>
        <comment>a button: type the target, and not the cards</comment>
        <translation>Juste la cible</translation>
    </message>
    <message>
        <source>Only {name} can buzz until the clock shows {number}</source>
        <translation>Personne ne buzze avant {number} au chrono, sauf {name}</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Ordre des manches</translation>
    </message>
    <message>
        <source>Paused. Carry on when you are ready</source>
        <translation>Pause. Reprends quand tu veux</translation>
    </message>
    <message>
        <source>Pencils ready!</source>
        <translation>Crayon en main !</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Prends encore %n carte</numerusform>
            <numerusform>Prends encore %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Play a last conundrum</source>
        <translation>Une dernière énigme</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Press your key, or tap your name</source>
        <translation>Appuie sur ta touche ou sur ton nom</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>the box for a round's points</comment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Manche {number} sur {count}</translation>
    </message>
    <message>
        <source>Round {number}: {answer}, {points}, total {total}</source>
        <translation>Manche {number} : {answer}, {points}, total {total}</translation>
    </message>
    <message>
        <source>Ruling</source>
        <comment>whether the word is allowed</comment>
        <translation>Décision</translation>
    </message>
    <message>
        <source>SCORE SHEET</source>
        <translation>FEUILLE DE SCORE</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>Même nombre</translation>
    </message>
    <message>
        <source>Same word</source>
        <translation>Même mot</translation>
    </message>
    <message>
        <source>Say your words aloud. Then tap or type the best</source>
        <translation>Chacun dit son mot. Puis tape le meilleur</translation>
    </message>
    <message>
        <source>Score for {names}</source>
        <translation>Points pour {names}</translation>
    </message>
    <message>
        <source>Score the round</source>
        <translation>Compter les points</translation>
    </message>
    <message numerus="yes">
        <source>Secret target: %n digit(s) typed</source>
        <translation>
            <numerusform>Cible secrète : %n chiffre tapé</numerusform>
            <numerusform>Cible secrète : %n chiffres tapés</numerusform>
        </translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Qui a gagné ?</translation>
    </message>
    <message>
        <source>See your score</source>
        <translation>Voir ton score</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>Valider la cible</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Trouvé !</translation>
    </message>
    <message>
        <source>Spot on!</source>
        <translation>Dans le mille !</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Lancer le chrono</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>Lancer sans</translation>
    </message>
    <message>
        <source>Stop with {word}</source>
        <comment>a button: stop looking, and keep this word</comment>
        <translation>Garder {word}</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Mort subite</translation>
    </message>
    <message>
        <source>Sudden death! {name}, start the clock</source>
        <translation>Mort subite ! {name}, lance le chrono</translation>
    </message>
    <message>
        <source>TARGET</source>
        <translation>CIBLE</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>En retirer une</translation>
    </message>
    <message>
        <source>Tap a card, a sign and another card, or type the sum</source>
        <translation>Clique sur une carte, un signe et une autre carte, ou tape le calcul</translation>
    </message>
    <message>
        <source>Tap each card, or type it and press Space</source>
        <translation>Clique sur chaque carte, ou tape-la, puis Espace</translation>
    </message>
    <message>
        <source>Tap the cards, or type</source>
        <translation>Clique sur les cartes, ou tape</translation>
    </message>
    <message>
        <source>Tap the letters, or type</source>
        <translation>Clique sur les lettres, ou tape</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Target {target}</source>
        <translation>Cible {target}</translation>
    </message>
    <message>
        <source>That’s my answer</source>
        <translation>C’est ma réponse</translation>
    </message>
    <message>
        <source>That’s my number</source>
        <translation>Mon résultat</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Les réponses sont là</translation>
    </message>
    <message>
        <source>The board needs {cards}</source>
        <translation>Il faut encore {cards}</translation>
    </message>
    <message>
        <source>The clock was stopped early</source>
        <translation>Le chrono a été arrêté plus tôt</translation>
    </message>
    <message>
        <source>The conundrum card, face down</source>
        <translation>La carte énigme, face cachée</translation>
    </message>
    <message>
        <source>The conundrum! Start the clock as the card turns</source>
        <translation>L’énigme ! Retourne la carte et lance le chrono</translation>
    </message>
    <message>
        <source>The conundrum! {name}, start the clock</source>
        <translation>L’énigme ! {name}, lance le chrono</translation>
    </message>
    <message>
        <source>The dictionary decides</source>
        <translation>Le dictionnaire décide</translation>
    </message>
    <message>
        <source>The hidden answer</source>
        <translation>La réponse cachée</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Buzz when you see it. If you are wrong, you are out.</source>
        <translation>Les lettres sont un mot mélangé. Buzze dès que tu le vois. Si tu te trompes, ta manche est finie.</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Find it to score.</source>
        <translation>Les lettres sont un mot mélangé. Trouve-le pour marquer.</translation>
    </message>
    <message>
        <source>The round is open again</source>
        <translation>La manche est rouverte</translation>
    </message>
    <message>
        <source>The target is hidden</source>
        <translation>La cible est cachée</translation>
    </message>
    <message>
        <source>The totals change too, and the score sheet shows it.</source>
        <translation>Les totaux changent aussi, et la feuille de score le montre.</translation>
    </message>
    <message>
        <source>This round has not been scored, so its answers will not count.</source>
        <translation>Cette manche n’est pas encore notée : ses réponses ne compteront pas.</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Le temps est écoulé</translation>
    </message>
    <message>
        <source>Time’s up! How close did you get?</source>
        <translation>Stop ! Quel est ton résultat ?</translation>
    </message>
    <message>
        <source>Time’s up! What is your word?</source>
        <translation>Stop ! Quel est ton mot ?</translation>
    </message>
    <message numerus="yes">
        <source>Too early! Whoever pressed waits %n second(s) longer</source>
        <translation>
            <numerusform>Trop tôt ! Qui a appuyé attend %n seconde de plus</numerusform>
            <numerusform>Trop tôt ! Qui a appuyé attend %n secondes de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early, {name}! You wait %n second(s) longer</source>
        <translation>
            <numerusform>Trop tôt, {name} ! Attends %n seconde de plus</numerusform>
            <numerusform>Trop tôt, {name} ! Attends %n secondes de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Type the letters, or tap them</source>
        <translation>Tape les lettres, ou clique dessus</translation>
    </message>
    <message>
        <source>Typed it wrong? Fix it now</source>
        <translation>Faute de frappe ? Rectifie-la</translation>
    </message>
    <message>
        <source>Vowel or consonant?</source>
        <translation>Voyelle ou consonne ?</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Voyelles</translation>
    </message>
    <message>
        <source>Wait for {number}</source>
        <translation>Attends {number}</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>{name} avait juste ?</translation>
    </message>
    <message>
        <source>What is the closest number?</source>
        <translation>Quel est le résultat le plus proche ?</translation>
    </message>
    <message>
        <source>What is the longest word?</source>
        <translation>Quel est le mot le plus long ?</translation>
    </message>
    <message>
        <source>What is the word?</source>
        <translation>Quel est le mot ?</translation>
    </message>
    <message>
        <source>Who buzzed?</source>
        <translation>Qui a buzzé ?</translation>
    </message>
    <message>
        <source>Who has a word?</source>
        <translation>Qui a un mot ?</translation>
    </message>
    <message>
        <source>Whose is {answer}?</source>
        <translation>Qui a trouvé {answer} ?</translation>
    </message>
    <message>
        <source>Without the cards, sums are checked on paper</source>
        <translation>Sans les cartes, on vérifie les calculs sur papier</translation>
    </message>
    <message>
        <source>Without them, the app only checks that a word is real</source>
        <translation>Sans elles, l’appli vérifie juste que le mot existe</translation>
    </message>
    <message>
        <source>Write it on your sheet  ·  Space pauses the clock</source>
        <translation>Écris sur ta feuille  ·  Espace arrête le chrono</translation>
    </message>
    <message>
        <source>Yes, give the points</source>
        <translation>Oui, donner les points</translation>
    </message>
    <message>
        <source>Your words count longer this round</source>
        <translation>Tes mots comptent plus à cette manche</translation>
    </message>
    <message>
        <source>buzzed at {seconds} s</source>
        <translation>a buzzé à {seconds} s</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>choisit</translation>
    </message>
    <message>
        <source>chose the cards</source>
        <translation>a choisi</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>has the laptop</source>
        <translation>a l’ordinateur</translation>
    </message>
    <message>
        <source>is answering</source>
        <translation>répond</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>pas de réponse</translation>
    </message>
    <message>
        <source>not entered</source>
        <comment>no answer was typed in for this player</comment>
        <translation>non saisi</translation>
    </message>
    <message>
        <source>not playing</source>
        <comment>on the sheet of a seat that missed a round</comment>
        <translation>ne joue pas</translation>
    </message>
    <message>
        <source>out of {maximum} so far</source>
        <translation>sur {maximum} possibles</translation>
    </message>
    <message>
        <source>out this round</source>
        <translation>hors jeu</translation>
    </message>
    <message>
        <source>placed the cards</source>
        <translation>a posé</translation>
    </message>
    <message>
        <source>places the cards</source>
        <translation>pose les cartes</translation>
    </message>
    <message>
        <source>started with {points}</source>
        <translation>départ à {points}</translation>
    </message>
    <message>
        <source>these cards cannot make it</source>
        <translation>impossible avec ces cartes</translation>
    </message>
    <message>
        <source>waits</source>
        <comment>under a player's name, while another answers</comment>
        <translation>attend</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>regarde</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>avec un indice</translation>
    </message>
    <message>
        <source>you all decided</source>
        <translation>choix de la table</translation>
    </message>
    <message numerus="yes">
        <source>{letters} and %n extra</source>
        <translation>
            <numerusform>{letters} + %n cadeau</numerusform>
            <numerusform>{letters} + %n cadeau</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} chooses. Enter the letters as they come</source>
        <translation>{name} choisit. Tape les lettres une à une</translation>
    </message>
    <message>
        <source>{name} chooses. Enter the six cards as they come</source>
        <translation>{name} choisit. Tape les six cartes une à une</translation>
    </message>
    <message>
        <source>{name} has buzzed</source>
        <translation>{name} a buzzé</translation>
    </message>
    <message>
        <source>{name} has no answer</source>
        <translation>{name} n’a pas de réponse</translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation>{name} a l’ordinateur</translation>
    </message>
    <message>
        <source>{name} has {answer}</source>
        <translation>{name} a {answer}</translation>
    </message>
    <message>
        <source>{name} have {answer}</source>
        <comment>several players, or a team</comment>
        <translation>{name} ont {answer}</translation>
    </message>
    <message>
        <source>{name} is choosing the letters</source>
        <translation>{name} choisit les lettres</translation>
    </message>
    <message>
        <source>{name} is looking through the filter</source>
        <translation>{name} regarde avec le filtre</translation>
    </message>
    <message>
        <source>{name} is out of this round</source>
        <translation>{name} est hors jeu pour cette manche</translation>
    </message>
    <message>
        <source>{name} is out. Anyone else? Buzz!</source>
        <translation>Raté pour {name}. Tu l’as ? Buzze !</translation>
    </message>
    <message>
        <source>{name} is picking the cards</source>
        <translation>{name} choisit les cartes</translation>
    </message>
    <message>
        <source>{name} is setting a secret target</source>
        <translation>{name} choisit une cible secrète</translation>
    </message>
    <message>
        <source>{name} lays the card. Fingers on your keys!</source>
        <translation>{name} pose la carte. Le doigt sur ta touche !</translation>
    </message>
    <message>
        <source>{name} made {number}, which is too far away to score</source>
        <translation>{name} a trouvé {number} : c’est trop loin pour marquer</translation>
    </message>
    <message>
        <source>{name} may make {number} instead, from the same cards</source>
        <translation>{name} peut viser {number}, avec les mêmes cartes</translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to beat it</source>
        <translation>
            <numerusform>{name} doit avoir %n lettre pour faire mieux</numerusform>
            <numerusform>{name} doit avoir %n lettres pour faire mieux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>{name} : %n lettre pour égaler, {beat} pour faire mieux</numerusform>
            <numerusform>{name} : %n lettres pour égaler, {beat} pour faire mieux</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} score {points}</source>
        <comment>several players, or a team</comment>
        <translation>{name} marquent {points}</translation>
    </message>
    <message>
        <source>{name} score {points} with {answer}</source>
        <comment>several players, or a team</comment>
        <translation>{name} marquent {points} avec {answer}</translation>
    </message>
    <message>
        <source>{name} scores {points}</source>
        <translation>{name} marque {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} with {answer}</source>
        <translation>{name} marque {points} avec {answer}</translation>
    </message>
    <message>
        <source>{name} shows how it made {number}</source>
        <translation>{name} montre son calcul pour {number}</translation>
    </message>
    <message>
        <source>{name} starts the clock</source>
        <translation>{name} lance le chrono</translation>
    </message>
    <message>
        <source>{name} tried {answer}</source>
        <translation>{name} a tenté {answer}</translation>
    </message>
    <message>
        <source>{name} went wrong, and scores nothing</source>
        <translation>{name} a fait une erreur et ne marque rien</translation>
    </message>
    <message>
        <source>{name}, how close did you get?</source>
        <translation>{name}, quel est ton résultat ?</translation>
    </message>
    <message>
        <source>{name}, how many large cards?</source>
        <translation>{name}, combien de grands nombres ?</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n more card(s)</source>
        <translation>
            <numerusform>{name}, prends encore %n carte</numerusform>
            <numerusform>{name}, prends encore %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, say the word!</source>
        <translation>{name}, dis le mot !</translation>
    </message>
    <message>
        <source>{name}, set a secret target from {low} to {high}</source>
        <translation>{name}, fixe une cible secrète de {low} à {high}</translation>
    </message>
    <message>
        <source>{name}, show how you made {number}</source>
        <translation>{name}, montre comment tu as fait {number}</translation>
    </message>
    <message>
        <source>{name}, spell the word!</source>
        <translation>{name}, épelle le mot !</translation>
    </message>
    <message>
        <source>{name}, start the clock</source>
        <translation>{name}, lance le chrono</translation>
    </message>
    <message>
        <source>{name}, vowel or consonant?</source>
        <translation>{name}, voyelle ou consonne ?</translation>
    </message>
    <message>
        <source>{name}, were you right?</source>
        <translation>{name}, avais-tu juste ?</translation>
    </message>
    <message>
        <source>{name}, what is your word?</source>
        <translation>{name}, quel est ton mot ?</translation>
    </message>
    <message numerus="yes">
        <source>{name}, your word counts %n letter(s) longer this round</source>
        <translation>
            <numerusform>{name}, ton mot compte %n lettre de plus cette fois</numerusform>
            <numerusform>{name}, ton mot compte %n lettres de plus cette fois</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s score sheet</source>
        <translation>Feuille de score : {name}</translation>
    </message>
    <message>
        <source>{reason}, aiming for {target}</source>
        <translation>{reason}, pour la cible {target}</translation>
    </message>
    <message>
        <source>× and ÷ come before + and −</source>
        <translation>× et ÷ passent avant + et −</translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n extra point(s)</source>
        <translation>
            <numerusform>%n point cadeau</numerusform>
            <numerusform>%n points cadeau</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) for {name}’s word</source>
        <translation>
            <numerusform>%n point cadeau pour {name}</numerusform>
            <numerusform>%n points cadeau pour {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for {name}</source>
        <translation>
            <numerusform>%n point pour {name}</numerusform>
            <numerusform>%n points pour {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s) for {name}</source>
        <translation>
            <numerusform>%n joker pour {name}</numerusform>
            <numerusform>%n jokers pour {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>A die that was not entered</source>
        <translation>Un dé non saisi</translation>
    </message>
    <message>
        <source>A hand! {name}, choose a word to mime</source>
        <translation>Une main ! {name}, choisis un mot à mimer</translation>
    </message>
    <message>
        <source>A star or a hand? Tap it first</source>
        <translation>Une étoile, une main ? Clique dessus</translation>
    </message>
    <message>
        <source>A star! Flip the timer, then everyone plays</source>
        <translation>Une étoile ! Lance le chrono, tout le monde joue</translation>
    </message>
    <message>
        <source>All four show someone else’s colour</source>
        <translation>Les quatre sont d’une autre couleur</translation>
    </message>
    <message>
        <source>Another word</source>
        <translation>Un autre mot</translation>
    </message>
    <message>
        <source>Any real word will do</source>
        <translation>Tout vrai mot convient</translation>
    </message>
    <message>
        <source>CRASH! Another turn for {name}</source>
        <translation>CRASH ! {name} rejoue</translation>
    </message>
    <message>
        <source>CRASHWORD wins it for {name}!</source>
        <translation>CRASHWORD fait gagner {name} !</translation>
    </message>
    <message>
        <source>Call {length}</source>
        <comment>a player's key: say that I have a word this long</comment>
        <translation>Dire {length}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message numerus="yes">
        <source>Done, %n point(s)</source>
        <translation>
            <numerusform>Fini, %n point</numerusform>
            <numerusform>Fini, %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Done, {points} + {extra}</source>
        <translation>Fini, {points} + {extra}</translation>
    </message>
    <message>
        <source>EVERY TURN</source>
        <translation>TOUS LES TOURS</translation>
    </message>
    <message>
        <source>Each joker of your colour is a wild: any letter you like</source>
        <translation>Chaque dé de ta couleur est un joker : la lettre de ton choix</translation>
    </message>
    <message>
        <source>Earlier turns</source>
        <translation>Tours précédents</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Personne d’autre ne regarde !</translation>
    </message>
    <message>
        <source>Extra points count in your call</source>
        <translation>Les points cadeau comptent dans l’annonce</translation>
    </message>
    <message>
        <source>First to go: {name}</source>
        <translation>{name} commence</translation>
    </message>
    <message>
        <source>First to {points}</source>
        <translation>Arrivée à {points}</translation>
    </message>
    <message>
        <source>Flip the timer</source>
        <translation>Lancer le chrono</translation>
    </message>
    <message>
        <source>Four of one colour! Whose is it?</source>
        <translation>Quatre de la même couleur ! À qui ?</translation>
    </message>
    <message>
        <source>Four wilds for {name}!</source>
        <translation>Quatre jokers pour {name} !</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Guessed it just before the bell? Press your key or name</source>
        <translation>Deviné juste avant la sonnerie ? Appuie sur ta touche ou ton nom</translation>
    </message>
    <message>
        <source>Guessed it? Press your key or name</source>
        <translation>Tu as deviné ? Appuie sur ta touche ou ton nom</translation>
    </message>
    <message>
        <source>Hidden die</source>
        <translation>Dé caché</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Maintenir pour voir</translation>
    </message>
    <message>
        <source>How many show the {colour}?</source>
        <translation>Combien de dés « {colour} » ?</translation>
    </message>
    <message>
        <source>If it is nobody’s, roll it again</source>
        <translation>Si ce n’est à personne, relance-le</translation>
    </message>
    <message>
        <source>Is {word} a word? You all decide</source>
        <translation>{word} existe ? La table décide</translation>
    </message>
    <message>
        <source>It must come from the dice and wilds</source>
        <translation>Il doit venir des dés et des jokers</translation>
    </message>
    <message>
        <source>Joker: {colour}</source>
        <translation>Dé de couleur : {colour}</translation>
    </message>
    <message>
        <source>Last turn: {news}</source>
        <translation>Dernier tour : {news}</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>Tours suivants</translation>
    </message>
    <message>
        <source>Look at the real dice. The timer waits</source>
        <translation>Regarde les vrais dés. Le chrono attend</translation>
    </message>
    <message>
        <source>Make one word from the dice and your wilds: a point a letter. See a skull? The first to press their key steals the turn!</source>
        <translation>Forme un mot avec les dés et tes jokers : un point par lettre. Un crâne ? Qui appuie en premier sur sa touche vole le tour !</translation>
    </message>
    <message>
        <source>Make your word with the real dice, then type it</source>
        <translation>Forme ton mot avec les vrais dés, puis tape-le</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>No more calls</source>
        <translation>Fin des annonces</translation>
    </message>
    <message>
        <source>No skull</source>
        <translation>Pas de crâne</translation>
    </message>
    <message>
        <source>No typing yet: press your own key to call, then + or −</source>
        <translation>Ne tape pas encore : annonce avec ta touche, puis + ou −</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Pas de mot</translation>
    </message>
    <message numerus="yes">
        <source>No {colour}, but %n free wild(s) for {name}</source>
        <translation>
            <numerusform>Pas de {colour}, mais %n joker offert à {name}</numerusform>
            <numerusform>Pas de {colour}, mais %n jokers offerts à {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>No {colour}, so no wild for {name}</source>
        <translation>Pas de {colour} : pas de joker pour {name}</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <comment>a button: nobody has an answer</comment>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Nobody shouted? Press Undo</source>
        <translation>Personne n’a crié ? Clique sur Annuler</translation>
    </message>
    <message>
        <source>Not a sound! The first to guess it scores its vowels, and the mimer its consonants.</source>
        <translation>Pas un bruit ! Qui devine en premier marque les voyelles, et qui mime, les consonnes.</translation>
    </message>
    <message>
        <source>Not a word</source>
        <translation>Pas un mot</translation>
    </message>
    <message>
        <source>One letter fewer for {name}</source>
        <translation>Une lettre de moins pour {name}</translation>
    </message>
    <message>
        <source>One letter more for {name}</source>
        <translation>Une lettre de plus pour {name}</translation>
    </message>
    <message>
        <source>One more wild for {names}</source>
        <translation>Un joker de plus pour {names}</translation>
    </message>
    <message>
        <source>Pass the jokers to {name}</source>
        <translation>Passe les dés de couleur à {name}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Peek at your word while the others look away</source>
        <translation>Regarde ton mot quand les autres ne regardent pas</translation>
    </message>
    <message>
        <source>Press to call higher</source>
        <translation>Appuie pour dire plus</translation>
    </message>
    <message>
        <source>Press your key or name to call, then + and − to set the length</source>
        <translation>Annonce avec ta touche ou ton nom, puis règle la longueur avec + et −</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll one joker. Whose colour is it?</source>
        <translation>Lance un dé de couleur. À qui est-elle ?</translation>
    </message>
    <message>
        <source>Roll the jokers</source>
        <translation>Lancer les couleurs</translation>
    </message>
    <message>
        <source>Roll the letters</source>
        <translation>Lancer les lettres</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Qui a gagné ?</translation>
    </message>
    <message>
        <source>Spell your word</source>
        <translation>Épelle ton mot</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Lancer le chrono</translation>
    </message>
    <message>
        <source>Start with {letter}</source>
        <translation>Commence par {letter}</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <translation>Une idée</translation>
    </message>
    <message>
        <source>Tap the dice, or type. A wild can be any letter</source>
        <translation>Clique sur les dés, ou tape. Un joker vaut toute lettre</translation>
    </message>
    <message>
        <source>That’s my word</source>
        <translation>C’est mon mot</translation>
    </message>
    <message>
        <source>That’s the roll</source>
        <translation>C’est le lancer</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>Le premier à %n point gagne</numerusform>
            <numerusform>Le premier à %n points gagne</numerusform>
        </translation>
    </message>
    <message>
        <source>The jokers for {name}…</source>
        <translation>Les couleurs pour {name}…</translation>
    </message>
    <message>
        <source>The letters for {name}…</source>
        <translation>Les lettres pour {name}…</translation>
    </message>
    <message>
        <source>The turn goes to them, with four wilds</source>
        <translation>Cette couleur prend le tour, avec quatre jokers</translation>
    </message>
    <message>
        <source>Then call how long your word is. The longest goes first</source>
        <translation>Puis annonce la longueur de ton mot. Le plus long commence</translation>
    </message>
    <message>
        <source>There is no word to suggest here</source>
        <translation>Aucun mot à proposer ici</translation>
    </message>
    <message>
        <source>Time’s up! {name}, finish your word</source>
        <translation>Stop ! {name}, finis ton mot</translation>
    </message>
    <message>
        <source>Time’s up! {name}, type your word</source>
        <translation>Stop ! {name}, tape ton mot</translation>
    </message>
    <message>
        <source>Type a word, or take a suggestion</source>
        <translation>Tape un mot ou demande une idée</translation>
    </message>
    <message>
        <source>Type my own</source>
        <translation>Taper mon mot</translation>
    </message>
    <message>
        <source>Type the dice, or leave them out</source>
        <translation>Tape les dés, si tu veux</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Le garder quand même</translation>
    </message>
    <message>
        <source>Wait for the timer</source>
        <translation>Attends le chrono</translation>
    </message>
    <message>
        <source>Watch the dice as they land, and be ready to shout CRASH</source>
        <translation>Regarde les dés tomber, et prépare-toi à crier CRASH</translation>
    </message>
    <message>
        <source>Watch {name}. Who can guess the word?</source>
        <translation>Regarde {name}. Qui devine le mot ?</translation>
    </message>
    <message>
        <source>Well guessed, {name}!</source>
        <translation>Bien deviné, {name} !</translation>
    </message>
    <message>
        <source>Which letter is the wild?</source>
        <translation>Quelle lettre pour le joker ?</translation>
    </message>
    <message>
        <source>Who has a word? Call its length</source>
        <translation>Qui a un mot ? Annonce sa longueur</translation>
    </message>
    <message>
        <source>Who will start?</source>
        <translation>Qui commence ?</translation>
    </message>
    <message>
        <source>Wilds</source>
        <translation>Jokers</translation>
    </message>
    <message>
        <source>Yes, a skull</source>
        <translation>Oui, un crâne</translation>
    </message>
    <message>
        <source>You keep the same wilds</source>
        <translation>Tu gardes tes jokers</translation>
    </message>
    <message>
        <source>Your secret word</source>
        <translation>Ton mot secret</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>accepté</translation>
    </message>
    <message>
        <source>bonus</source>
        <comment>points that the players gave or took</comment>
        <translation>bonus</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>main</translation>
    </message>
    <message>
        <source>keep quiet</source>
        <comment>this player may not shout CRASH for now</comment>
        <translation>silence</translation>
    </message>
    <message>
        <source>mimed</source>
        <translation>mimé</translation>
    </message>
    <message>
        <source>no word</source>
        <translation>pas de mot</translation>
    </message>
    <message>
        <source>not a word</source>
        <translation>n’existe pas</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>crâne</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>wild as {letter}</source>
        <translation>joker pour {letter}</translation>
    </message>
    <message>
        <source>wild: any letter</source>
        <translation>joker : n’importe quelle lettre</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>avec un indice</translation>
    </message>
    <message>
        <source>{caller} called {length}. Who can beat it?</source>
        <translation>{caller} annonce {length}. Qui dit mieux ?</translation>
    </message>
    <message numerus="yes">
        <source>{first} + {second} extra = %n point(s) for {name}</source>
        <translation>
            <numerusform>{first} + {second} cadeau = %n point pour {name}</numerusform>
            <numerusform>{first} + {second} cadeau = %n points pour {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} for {name}, and {second} for {other}</source>
        <translation>{first} pour {name}, et {second} pour {other}</translation>
    </message>
    <message>
        <source>{letter}, in the word</source>
        <translation>{letter}, dans le mot</translation>
    </message>
    <message>
        <source>{name} called {length}</source>
        <translation>{name} annonce {length}</translation>
    </message>
    <message>
        <source>{name} is making a word</source>
        <translation>{name} forme un mot</translation>
    </message>
    <message>
        <source>{name} mimed {word}</source>
        <translation>{name} a mimé {word}</translation>
    </message>
    <message>
        <source>{name} rolls the jokers</source>
        <translation>{name} lance les dés de couleur</translation>
    </message>
    <message>
        <source>{name} rolls the letter dice</source>
        <translation>{name} lance les dés à lettres</translation>
    </message>
    <message>
        <source>{name} rolls to see who starts</source>
        <translation>{name} lance le dé pour savoir qui commence</translation>
    </message>
    <message>
        <source>{name} spelled {word}</source>
        <translation>{name} a formé {word}</translation>
    </message>
    <message>
        <source>{name} spells a word of {length} letters</source>
        <translation>{name} épelle un mot de {length} lettres</translation>
    </message>
    <message>
        <source>{name} stole the turn!</source>
        <translation>{name} a volé le tour !</translation>
    </message>
    <message>
        <source>{name}, flip the timer and start to mime</source>
        <translation>{name}, lance le chrono et mime</translation>
    </message>
    <message>
        <source>{name}, make your longest word</source>
        <translation>{name}, forme ton mot le plus long</translation>
    </message>
    <message>
        <source>{name}, roll the jokers</source>
        <translation>{name}, lance les dés de couleur</translation>
    </message>
    <message>
        <source>{name}, roll the letter dice</source>
        <translation>{name}, lance les dés à lettres</translation>
    </message>
    <message>
        <source>{name}, roll to see who starts</source>
        <translation>{name}, lance le dé pour savoir qui commence</translation>
    </message>
    <message>
        <source>{name}, spell your word of {length} letters</source>
        <translation>{name}, épelle ton mot de {length} lettres</translation>
    </message>
    <message>
        <source>{name}’s call</source>
        <translation>Annonce : {name}</translation>
    </message>
    <message>
        <source>{name}’s pegs: {tens} and {ones}</source>
        <translation>{name}, pions : {tens} et {ones}</translation>
    </message>
    <message>
        <source>{news}. No CRASH on the next roll</source>
        <translation>{news}. Pas de CRASH au prochain lancer</translation>
    </message>
    <message>
        <source>{news}. No points lost, but no CRASH on the next roll</source>
        <translation>{news}. Aucun point perdu, mais pas de CRASH au prochain lancer</translation>
    </message>
    <message>
        <source>{shouter} shouted CRASH! Is there a skull?</source>
        <translation>{shouter} a crié CRASH ! Y a-t-il un crâne ?</translation>
    </message>
    <message>
        <source>{winner} reached the finish!</source>
        <translation>{winner} franchit l’arrivée !</translation>
    </message>
    <message>
        <source>{winner} spelled CRASHWORD!</source>
        <translation>{winner} a formé CRASHWORD !</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more still to play</source>
        <translation>
            <numerusform>%n personne doit encore jouer</numerusform>
            <numerusform>%n personnes doivent encore jouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Counting your stars…</source>
        <translation>On compte tes étoiles…</translation>
    </message>
    <message>
        <source>First tap your name.</source>
        <translation>Clique d’abord sur ton nom.</translation>
    </message>
    <message>
        <source>Good try, {name}! Come back tomorrow</source>
        <translation>Bien essayé, {name} ! Reviens demain</translation>
    </message>
    <message>
        <source>Last four weeks. Days played: {days}. Stars: {stars}.</source>
        <translation>Quatre dernières semaines. Jours joués : {days}. Étoiles : {stars}.</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>leave, and carry on later</comment>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Personne suivante</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>One try each, for up to nine stars. Children have a puzzle of their own.</source>
        <translation>Un essai chacun, jusqu’à neuf étoiles. Les enfants ont leur propre défi.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>Voir tes étoiles</translation>
    </message>
    <message>
        <source>Still to play: {names}</source>
        <translation>Pas encore joué : {names}</translation>
    </message>
    <message>
        <source>Tap your name. Everyone else, look away!</source>
        <translation>Clique sur ton nom. Personne d’autre ne regarde !</translation>
    </message>
    <message>
        <source>There is a new puzzle tomorrow.</source>
        <translation>Il y aura un nouveau défi demain.</translation>
    </message>
    <message>
        <source>Today’s scores</source>
        <translation>Scores du jour</translation>
    </message>
    <message>
        <source>Who is playing today’s puzzle?</source>
        <translation>Qui joue le défi du jour ?</translation>
    </message>
    <message>
        <source>Your first answer counts.</source>
        <translation>Ta première réponse compte.</translation>
    </message>
    <message>
        <source>after the bell</source>
        <translation>après la sonnerie</translation>
    </message>
    <message>
        <source>child’s puzzle</source>
        <translation>défi enfant</translation>
    </message>
    <message>
        <source>has played</source>
        <translation>a joué</translation>
    </message>
    <message>
        <source>hint</source>
        <comment>the answer was found with one</comment>
        <translation>indice</translation>
    </message>
    <message>
        <source>in {seconds} s</source>
        <translation>en {seconds} s</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>pas terminé</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n star(s) today</source>
        <translation>
            <numerusform>{name} a %n étoile aujourd’hui</numerusform>
            <numerusform>{name} a %n étoiles aujourd’hui</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is playing today’s puzzle</source>
        <translation>{name} joue le défi du jour</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>That cannot be typed here</source>
        <translation>On ne peut pas taper cela ici</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %n character(s) here</source>
        <translation>
            <numerusform>Il n’y a de place que pour %n caractère</numerusform>
            <numerusform>Il n’y a de place que pour %n caractères</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be saved: {cause}. If you leave now, its latest moves will be lost.</source>
        <translation>Impossible d’enregistrer cette partie : {cause}. Si tu quittes maintenant, ses derniers coups seront perdus.</translation>
    </message>
    <message>
        <source>Your game is safe. It is saved as {path}</source>
        <translation>Ta partie n’est pas perdue. Elle est enregistrée dans {path}</translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message numerus="yes">
        <source>%n of you share the win!</source>
        <translation>
            <numerusform>Victoire partagée à %n !</numerusform>
            <numerusform>Victoire partagée à %n !</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>wins by</comment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n fois</numerusform>
            <numerusform>%n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>A big gap! In a fair game, anyone can win.</source>
        <translation>Quel écart ! À chances égales, chacun peut gagner.</translation>
    </message>
    <message>
        <source>A good sport</source>
        <translation>Bon esprit</translation>
    </message>
    <message>
        <source>A good sport for</source>
        <comment>a number of rounds or turns follows</comment>
        <translation>Bon esprit pendant</translation>
    </message>
    <message>
        <source>Best first half</source>
        <translation>Meilleur début</translation>
    </message>
    <message>
        <source>Best game yet</source>
        <translation>Record personnel</translation>
    </message>
    <message>
        <source>Best second half</source>
        <translation>Meilleure fin</translation>
    </message>
    <message>
        <source>Brave mime</source>
        <translation>Mime courageux</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Monter l’échelle</translation>
    </message>
    <message>
        <source>Close to the target</source>
        <translation>Tout près de la cible</translation>
    </message>
    <message>
        <source>First to score</source>
        <translation>Premiers points</translation>
    </message>
    <message>
        <source>Found the word</source>
        <translation>A trouvé le mot</translation>
    </message>
    <message>
        <source>Great comeback</source>
        <translation>Belle remontée</translation>
    </message>
    <message>
        <source>Great mime</source>
        <translation>Beau mime</translation>
    </message>
    <message>
        <source>Guessed a mime</source>
        <translation>A deviné un mime</translation>
    </message>
    <message>
        <source>Had all four wilds</source>
        <translation>A eu les quatre jokers</translation>
    </message>
    <message>
        <source>Hit the target</source>
        <translation>A atteint la cible</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Longest word</source>
        <translation>Mot le plus long</translation>
    </message>
    <message>
        <source>Longest word yet</source>
        <translation>Record de longueur</translation>
    </message>
    <message>
        <source>Picked the letters for</source>
        <comment>a word follows</comment>
        <translation>A tiré les lettres de</translation>
    </message>
    <message numerus="yes">
        <source>Place {place}: {name}, %n point(s)</source>
        <translation>
            <numerusform>Place {place} : {name}, %n point</numerusform>
            <numerusform>Place {place} : {name}, %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a fair game</source>
        <translation>À chances égales</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Quickest buzz</source>
        <translation>Buzz le plus rapide</translation>
    </message>
    <message>
        <source>Rarest word</source>
        <translation>Mot le plus rare</translation>
    </message>
    <message>
        <source>Robot ladder</source>
        <translation>Échelle des robots</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Feuilles de score</translation>
    </message>
    <message>
        <source>Scored in one go</source>
        <comment>points follow</comment>
        <translation>Marqué d’un coup</translation>
    </message>
    <message>
        <source>Scoring streak</source>
        <translation>Série gagnante</translation>
    </message>
    <message>
        <source>Solved a conundrum</source>
        <translation>A résolu une énigme</translation>
    </message>
    <message>
        <source>Spelled CRASH</source>
        <translation>A formé CRASH</translation>
    </message>
    <message>
        <source>Spotted the skull</source>
        <translation>A repéré le crâne</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci !</translation>
    </message>
    <message>
        <source>The game ended before the race began.</source>
        <translation>La partie a fini avant le départ de la course.</translation>
    </message>
    <message>
        <source>The podium</source>
        <translation>Le podium</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La course</translation>
    </message>
    <message>
        <source>The winning word</source>
        <translation>Le mot gagnant</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Today so far</source>
        <translation>Total du jour</translation>
    </message>
    <message>
        <source>Used every letter</source>
        <translation>Toutes les lettres</translation>
    </message>
    <message>
        <source>Was in the lead by</source>
        <comment>points follow</comment>
        <translation>A mené de</translation>
    </message>
    <message>
        <source>Won a star with</source>
        <comment>Crashword's star die; a word follows</comment>
        <translation>Étoile gagnée avec</translation>
    </message>
    <message>
        <source>eight points</source>
        <comment>wins by</comment>
        <translation>huit points</translation>
    </message>
    <message>
        <source>five points</source>
        <comment>wins by</comment>
        <translation>cinq points</translation>
    </message>
    <message>
        <source>four points</source>
        <comment>wins by</comment>
        <translation>quatre points</translation>
    </message>
    <message>
        <source>from {points} behind</source>
        <translation>après {points} de retard</translation>
    </message>
    <message>
        <source>nine points</source>
        <comment>wins by</comment>
        <translation>neuf points</translation>
    </message>
    <message>
        <source>once</source>
        <translation>une fois</translation>
    </message>
    <message>
        <source>one point</source>
        <comment>wins by</comment>
        <translation>un point</translation>
    </message>
    <message>
        <source>only {distance} away</source>
        <translation>à {distance} près</translation>
    </message>
    <message>
        <source>seven points</source>
        <comment>wins by</comment>
        <translation>sept points</translation>
    </message>
    <message>
        <source>six points</source>
        <comment>wins by</comment>
        <translation>six points</translation>
    </message>
    <message>
        <source>three points</source>
        <comment>wins by</comment>
        <translation>trois points</translation>
    </message>
    <message>
        <source>two points</source>
        <comment>wins by</comment>
        <translation>deux points</translation>
    </message>
    <message>
        <source>up from {points}</source>
        <translation>avant : {points}</translation>
    </message>
    <message>
        <source>{names} are getting better, and need less help next time.</source>
        <translation>{names} progressent, et auront moins d’aide la prochaine fois.</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} se partagent la victoire !</translation>
    </message>
    <message>
        <source>{name} is getting better, and needs less help: {extra} next time.</source>
        <translation>{name} progresse, et aura moins d’aide : {extra} la prochaine fois.</translation>
    </message>
    <message>
        <source>{name} scores {points}</source>
        <translation>{name} marque {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} out of {maximum}</source>
        <translation>{name} marque {points} sur {maximum}</translation>
    </message>
    <message>
        <source>{name} win by {points}!</source>
        <comment>a team; such as: by two points</comment>
        <translation>{name} gagnent avec {points} d’avance !</translation>
    </message>
    <message>
        <source>{name} win!</source>
        <comment>a team</comment>
        <translation>{name} gagnent !</translation>
    </message>
    <message>
        <source>{name} wins by {points}!</source>
        <comment>such as: by two points</comment>
        <translation>{name} gagne avec {points} d’avance !</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gagne !</translation>
    </message>
    <message>
        <source>{name}: {half} half way, {total} at the end</source>
        <translation>{name} : {half} à mi-partie, {total} à la fin</translation>
    </message>
    <message>
        <source>{seconds} seconds</source>
        <translation>{seconds} s</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>% of maximum</source>
        <translation>% du maximum</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+ %n extra</source>
        <comment>what a fair game adds</comment>
        <translation>
            <numerusform>+ %n cadeau</numerusform>
            <numerusform>+ %n cadeau</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that you delete waits here, in case you want it back.</source>
        <translation>Une partie supprimée attend ici, au cas où tu la voudrais encore.</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoire partagée</translation>
    </message>
    <message>
        <source>All of {name}’s games will show the new name.</source>
        <translation>{name} aura ce nouveau nom dans toutes ses parties.</translation>
    </message>
    <message>
        <source>Another player is called {other}. Is {name} the same person? Their games would be put together.</source>
        <translation>Quelqu’un s’appelle déjà {other}. {name}, est-ce la même personne ? Leurs parties seraient réunies.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Best word</source>
        <translation>Meilleur mot</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Corbeille</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Change back to {name}</source>
        <translation>Revenir à {name}</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Sélectionné</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Countdown history</source>
        <comment>a file's name</comment>
        <translation>Historique Countdown</translation>
    </message>
    <message>
        <source>Damaged, or cannot be read</source>
        <translation>Abîmé ou illisible</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer pour de bon</translation>
    </message>
    <message>
        <source>Delete the game of {day} for good? There is no way back from that.</source>
        <translation>Supprimer pour de bon la partie du {day} ? Impossible de revenir en arrière.</translation>
    </message>
    <message>
        <source>Every game you play is kept here, to look back on or carry on.</source>
        <translation>Toutes tes parties sont gardées ici, pour les revoir ou les reprendre.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Finish a game to begin this chart.</source>
        <translation>Termine une partie pour commencer cette courbe.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>From a newer version of the app</source>
        <translation>D’une version plus récente de l’appli</translation>
    </message>
    <message>
        <source>From the first game to the latest: {figures}</source>
        <translation>De la première partie à la dernière : {figures}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>How near the best possible, game by game</source>
        <translation>Part du meilleur score possible, partie par partie</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Look back</source>
        <comment>a button: look through a past game</comment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Mimes</source>
        <translation>Mimes</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Pas encore de joueurs</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Pas terminée</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Play a game, and everyone’s wins and best words will be here.</source>
        <translation>Joue une partie : les victoires et les meilleurs mots de chacun seront ici.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Played alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Points, game by game</source>
        <translation>Points, partie par partie</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Put them together</source>
        <translation>Les réunir</translation>
    </message>
    <message>
        <source>Reading the games: {percent}%</source>
        <translation>Lecture des parties : {percent} %</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Remember them</source>
        <comment>a button: remember this one person</comment>
        <translation>Retenir ce nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Round {number}: {kind}</source>
        <translation>Manche {number} : {kind}</translation>
    </message>
    <message>
        <source>Save as a spreadsheet</source>
        <translation>Enregistrer en tableur</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Enregistré dans {path}</translation>
    </message>
    <message numerus="yes">
        <source>Saved as {path}, without %n unreadable game(s)</source>
        <translation>
            <numerusform>Enregistré dans {path}, sans %n partie illisible</numerusform>
            <numerusform>Enregistré dans {path}, sans %n parties illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>See each round</source>
        <translation>Voir les manches</translation>
    </message>
    <message>
        <source>Separate {name} again</source>
        <translation>Séparer {name}</translation>
    </message>
    <message>
        <source>Share of the maximum (%)</source>
        <translation>Part du maximum (%)</translation>
    </message>
    <message>
        <source>Show % of maximum</source>
        <translation>Voir le % du max</translation>
    </message>
    <message>
        <source>Show the points</source>
        <translation>Voir les points</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tableurs (*.csv)</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Target: {number}</source>
        <translation>Cible : {number}</translation>
    </message>
    <message>
        <source>The best possible score is not known for these games.</source>
        <translation>Le meilleur score possible est inconnu pour ces parties.</translation>
    </message>
    <message>
        <source>The best words are not known: the dictionary {name} is no longer on this computer.</source>
        <translation>Les meilleurs mots sont inconnus : le dictionnaire {name} n’est plus sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>La corbeille est vide</translation>
    </message>
    <message>
        <source>The cards or dice were not entered, so the best answer is not known.</source>
        <translation>Les cartes ou les dés n’ont pas été saisis : la meilleure réponse est inconnue.</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>La partie est récupérée.</translation>
    </message>
    <message>
        <source>The game is gone.</source>
        <translation>La partie est supprimée.</translation>
    </message>
    <message>
        <source>The game is in the bin.</source>
        <translation>La partie est dans la corbeille.</translation>
    </message>
    <message>
        <source>The name is changed.</source>
        <translation>Le nom est changé.</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Le résultat</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Ce fichier</translation>
    </message>
    <message>
        <source>This is still being played, so it is hidden.</source>
        <translation>C’est encore en jeu, donc c’est caché.</translation>
    </message>
    <message>
        <source>Times scored</source>
        <comment>how often the player scored</comment>
        <translation>A marqué</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Turn {number}: {name} rolled</source>
        <translation>Tour {number} : {name} a lancé</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Victoire : {name}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt's pattern letters</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>had not joined yet</source>
        <translation>pas encore là</translation>
    </message>
    <message numerus="yes">
        <source>missed %n round(s)</source>
        <translation>
            <numerusform>a manqué %n manche</numerusform>
            <numerusform>a manqué %n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>missed %n turn(s)</source>
        <translation>
            <numerusform>a manqué %n tour</numerusform>
            <numerusform>a manqué %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>not entered</source>
        <comment>no answer was typed in for this player</comment>
        <translation>non saisi</translation>
    </message>
    <message>
        <source>own target: {number}</source>
        <translation>sa cible : {number}</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>au repos</translation>
    </message>
    <message>
        <source>spelling fixed</source>
        <translation>faute rectifiée</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>joker</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>avec un indice</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day}, {time}</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} est de retour.</translation>
    </message>
    <message>
        <source>{name} will be there to choose for every game.</source>
        <translation>On pourra choisir {name} à chaque partie.</translation>
    </message>
    <message>
        <source>{points} bonus</source>
        <translation>bonus {points}</translation>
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
            <numerusform>Encore %n à finir…</numerusform>
            <numerusform>Encore %n à finir…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Board for the room</source>
        <translation>Tableau de classe</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Dice, mimes and shouting, for 2 to 6</source>
        <translation>Dés, mimes et cris, 2 à 6 joueurs</translation>
    </message>
    <message>
        <source>Everyone has played today</source>
        <translation>Tout le monde a joué</translation>
    </message>
    <message>
        <source>Family league</source>
        <translation>Championnat</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Letters, numbers and a conundrum, for 1 to 12</source>
        <translation>Lettres, nombres et énigme, 1 à 12 joueurs</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jouer à {game}</translation>
    </message>
    <message>
        <source>Played today: {count} of {total}</source>
        <translation>Déjà joué : {count} sur {total}</translation>
    </message>
    <message>
        <source>Played today: {names}</source>
        <translation>Déjà joué : {names}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Same players again</source>
        <translation>Mêmes joueurs</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>The last game again</source>
        <translation>Rejouer la dernière</translation>
    </message>
    <message>
        <source>Three new rounds every day</source>
        <translation>Trois nouvelles manches par jour</translation>
    </message>
</context>
<context>
    <name>house_rules</name>
    <message>
        <source>A mimed word must come from the dice</source>
        <translation>Le mot mimé doit venir des dés</translation>
    </message>
    <message>
        <source>A roll with no wilds still gets one</source>
        <translation>Un lancer sans joker en donne quand même un</translation>
    </message>
    <message>
        <source>After any false CRASH, keep quiet for a roll</source>
        <translation>Après tout faux CRASH, se taire pendant un lancer</translation>
    </message>
    <message>
        <source>Always play a fair game</source>
        <translation>Toujours jouer à chances égales</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Comme dans la boîte</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Les deux jeux</translation>
    </message>
    <message>
        <source>Cards and dice</source>
        <translation>Cartes et dés</translation>
    </message>
    <message>
        <source>Cards of each letter</source>
        <translation>Cartes par lettre</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>En classe</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Countdown: conundrum</source>
        <translation>Countdown : énigme</translation>
    </message>
    <message>
        <source>Countdown: letters</source>
        <translation>Countdown : lettres</translation>
    </message>
    <message>
        <source>Countdown: numbers</source>
        <translation>Countdown : nombres</translation>
    </message>
    <message>
        <source>Crashword</source>
        <translation>Crashword</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Every good answer scores, not just the best</source>
        <translation>Toute bonne réponse marque, pas juste la meilleure</translation>
    </message>
    <message>
        <source>Every round</source>
        <translation>À chaque manche</translation>
    </message>
    <message>
        <source>Everyone, in writing</source>
        <translation>Tout le monde, par écrit</translation>
    </message>
    <message>
        <source>Faces of the letter dice</source>
        <translation>Faces des dés à lettres</translation>
    </message>
    <message>
        <source>Fewest and most letters in a conundrum</source>
        <translation>Minimum et maximum de lettres d’une énigme</translation>
    </message>
    <message>
        <source>Fewest consonants</source>
        <translation>Minimum de consonnes</translation>
    </message>
    <message>
        <source>Fewest letters in a word</source>
        <translation>Minimum de lettres par mot</translation>
    </message>
    <message>
        <source>Fewest vowels</source>
        <translation>Minimum de voyelles</translation>
    </message>
    <message>
        <source>Giving answers</source>
        <translation>Pour répondre</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>How hard the conundrums are</source>
        <translation>Difficulté des énigmes</translation>
    </message>
    <message>
        <source>How hard the targets are</source>
        <translation>Difficulté des cibles</translation>
    </message>
    <message>
        <source>How many large cards may be picked</source>
        <translation>Combien de grands nombres on peut prendre</translation>
    </message>
    <message>
        <source>If the game is tied</source>
        <translation>En cas d’égalité</translation>
    </message>
    <message>
        <source>In French</source>
        <translation>En français</translation>
    </message>
    <message>
        <source>In German</source>
        <translation>En allemand</translation>
    </message>
    <message>
        <source>In Spanish</source>
        <translation>En espagnol</translation>
    </message>
    <message>
        <source>In turn for each kind of round</source>
        <translation>À tour de rôle, par type de manche</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Junior</translation>
    </message>
    <message>
        <source>Letters on the board</source>
        <translation>Lettres sur le plateau</translation>
    </message>
    <message>
        <source>Lowest and highest target</source>
        <translation>Cible minimale et maximale</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Ordre des manches</translation>
    </message>
    <message>
        <source>Pack of conundrums</source>
        <translation>Paquet d’énigmes</translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation>Se passer l’ordinateur</translation>
    </message>
    <message>
        <source>Play sudden-death conundrums</source>
        <translation>Énigmes en mort subite</translation>
    </message>
    <message>
        <source>Players may give or take points</source>
        <translation>On peut donner ou retirer des points</translation>
    </message>
    <message>
        <source>Players may stop the clock early</source>
        <translation>On peut arrêter le chrono plus tôt</translation>
    </message>
    <message>
        <source>Points a letter for a word that uses every card</source>
        <translation>Points par lettre d’un mot avec toutes les cartes</translation>
    </message>
    <message>
        <source>Points for a conundrum</source>
        <translation>Points pour une énigme</translation>
    </message>
    <message>
        <source>Points for exact, within 5 and within 10</source>
        <translation>Points : exact, à 5 près et à 10 près</translation>
    </message>
    <message>
        <source>Points lost for a penalty</source>
        <translation>Points perdus par pénalité</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Points pour gagner</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Partie rapide</translation>
    </message>
    <message>
        <source>Seconds for a conundrum (0 for no clock)</source>
        <translation>Secondes pour une énigme (0 : sans chrono)</translation>
    </message>
    <message>
        <source>Seconds for a numbers round (0 for no clock)</source>
        <translation>Secondes pour les nombres (0 : sans chrono)</translation>
    </message>
    <message>
        <source>Seconds on the clock (0 for no clock)</source>
        <translation>Secondes au chrono (0 : sans chrono)</translation>
    </message>
    <message>
        <source>Seconds to type an answer after a buzz or call</source>
        <translation>Secondes pour taper après un buzz ou une annonce</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Partager la victoire</translation>
    </message>
    <message>
        <source>Sums may use fractions</source>
        <translation>Fractions permises dans les calculs</translation>
    </message>
    <message>
        <source>Television, 14 rounds</source>
        <translation>Télévision, 14 manches</translation>
    </message>
    <message>
        <source>Television, 15 rounds</source>
        <translation>Télévision, 15 manches</translation>
    </message>
    <message>
        <source>Television, 9 rounds</source>
        <translation>Télévision, 9 manches</translation>
    </message>
    <message>
        <source>The app deals and rolls</source>
        <translation>L’appli tire et lance</translation>
    </message>
    <message>
        <source>The app, at random</source>
        <translation>L’appli, au hasard</translation>
    </message>
    <message>
        <source>The app, so that it can always be reached</source>
        <translation>L’appli, toujours atteignable</translation>
    </message>
    <message>
        <source>The first to buzz</source>
        <translation>Qui buzze en premier</translation>
    </message>
    <message>
        <source>The four large cards</source>
        <translation>Les quatre grands nombres</translation>
    </message>
    <message>
        <source>The next player chooses</source>
        <translation>La personne suivante choisit</translation>
    </message>
    <message>
        <source>The player who places the cards</source>
        <translation>La personne qui pose les cartes</translation>
    </message>
    <message>
        <source>We use real ones</source>
        <translation>On prend les vrais</translation>
    </message>
    <message>
        <source>Who answers a conundrum</source>
        <translation>Qui répond à l’énigme</translation>
    </message>
    <message>
        <source>Who sets the target</source>
        <translation>Qui fixe la cible</translation>
    </message>
    <message>
        <source>Whoever buzzes may look through the filter</source>
        <translation>Qui buzze peut regarder avec le filtre</translation>
    </message>
    <message>
        <source>With real cards and dice</source>
        <translation>Avec de vraies cartes et de vrais dés</translation>
    </message>
    <message>
        <source>Write on paper, then read out</source>
        <translation>Écrire sur papier, puis lire</translation>
    </message>
</context>
<context>
    <name>how_to_play</name>
    <message>
        <source>A CRASH is false if no skull shows, even before the letter dice are rolled.</source>
        <translation>Un CRASH est faux s’il n’y a pas de crâne, même avant le lancer des lettres.</translation>
    </message>
    <message>
        <source>A child always has a wild, and never loses points.</source>
        <translation>Un enfant a toujours un joker, et ne perd jamais de points.</translation>
    </message>
    <message>
        <source>A child has an easier target of their own, with the same six cards.</source>
        <translation>Un enfant a sa propre cible, plus facile, avec les mêmes six cartes.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Chances égales</translation>
    </message>
    <message>
        <source>A hint, for a player who has that help</source>
        <translation>Un indice, pour qui a cette aide</translation>
    </message>
    <message>
        <source>A tie at the end? The leaders play conundrums until one wins.</source>
        <translation>Égalité à la fin ? Des énigmes départagent ceux qui sont en tête.</translation>
    </message>
    <message>
        <source>A tie at the end? You share the win.</source>
        <translation>Égalité à la fin ? On partage la victoire.</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Un mot doit avoir au moins %n lettre.</numerusform>
            <numerusform>Un mot doit avoir au moins %n lettres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A word with every card gets %n point(s).</source>
        <translation>
            <numerusform>Un mot avec toutes les cartes rapporte %n point.</numerusform>
            <numerusform>Un mot avec toutes les cartes rapporte %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong word gets nothing, and beats nobody.</source>
        <translation>Un mot faux ne rapporte rien et ne bat personne.</translation>
    </message>
    <message>
        <source>Add, take away, multiply or divide. Use each card only once.</source>
        <translation>Additionne, soustrais, multiplie ou divise. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>After a false CRASH you must keep quiet for this roll and the next.</source>
        <translation>Après un faux CRASH, tu dois te taire à ce lancer et au suivant.</translation>
    </message>
    <message>
        <source>After the clock, pass the laptop and type your answers in secret.</source>
        <translation>Après le chrono, on se passe l’ordinateur : tape ta réponse en secret.</translation>
    </message>
    <message>
        <source>Another answer, or the same one; more time; peek at a word to mime</source>
        <translation>Une autre réponse, ou la même ; plus de temps ; voir le mot à mimer</translation>
    </message>
    <message>
        <source>Any real word that uses all the letters is right.</source>
        <translation>Tout vrai mot qui utilise toutes les lettres est juste.</translation>
    </message>
    <message>
        <source>Anyone may sit out, come back or join between rounds or turns.</source>
        <translation>Entre deux manches ou deux tours, on peut se reposer, revenir ou rejoindre la partie.</translation>
    </message>
    <message numerus="yes">
        <source>At the bell you have %n second(s) to finish typing. Then your word stands as it is.</source>
        <translation>
            <numerusform>À la sonnerie, tu as %n seconde pour finir de taper. Puis ton mot compte tel quel.</numerusform>
            <numerusform>À la sonnerie, tu as %n secondes pour finir de taper. Puis ton mot compte tel quel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Build one word: a point for each letter. First to {points} wins.</source>
        <translation>Forme un mot : un point par lettre. Le premier à {points} gagne.</translation>
    </message>
    <message>
        <source>CHOCOLATE</source>
        <comment>any easy word of nine letters</comment>
        <translation>CROCODILE</translation>
    </message>
    <message>
        <source>CRASH on a skull after the bell is too late, but costs nothing.</source>
        <translation>Un CRASH sur un crâne après la sonnerie arrive trop tard, mais ne coûte rien.</translation>
    </message>
    <message>
        <source>Choose how many of the six cards are large</source>
        <translation>Choisir combien des six cartes sont des grands nombres</translation>
    </message>
    <message numerus="yes">
        <source>Collect the most points in %n round(s).</source>
        <translation>
            <numerusform>Marque le plus de points en %n manche.</numerusform>
            <numerusform>Marque le plus de points en %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Correct an answer</source>
        <translation>Corriger une réponse</translation>
    </message>
    <message>
        <source>Deal a new puzzle</source>
        <translation>Faire un nouveau tirage</translation>
    </message>
    <message>
        <source>Do what it says by your name: “It’s mine”, “Buzz”, “Call”, “Guessed it” or “CRASH”</source>
        <translation>Faire ce qui est écrit près de ton nom : « À moi », « Buzzer », « Annoncer », « Deviné » ou « CRASH »</translation>
    </message>
    <message>
        <source>Enter cards by hand</source>
        <translation>Saisir les cartes</translation>
    </message>
    <message>
        <source>Every real word gets a point a letter.</source>
        <translation>Tout vrai mot rapporte un point par lettre.</translation>
    </message>
    <message>
        <source>Every step must give a whole number above zero.</source>
        <translation>Chaque étape doit donner un entier plus grand que zéro.</translation>
    </message>
    <message>
        <source>Everyone who is close enough scores.</source>
        <translation>Tous ceux qui sont assez près marquent.</translation>
    </message>
    <message>
        <source>Fill the board with letters</source>
        <translation>Remplir le plateau de lettres</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Finir maintenant</translation>
    </message>
    <message>
        <source>Four of one colour? That player takes over, with four wilds.</source>
        <translation>Quatre de la même couleur ? Cette couleur prend le tour, avec quatre jokers.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Get close to the target with + − × ÷. Use each card only once.</source>
        <translation>Approche-toi de la cible avec + − × ÷. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Give or take points, if the house rules allow it</source>
        <translation>Donner ou retirer des points, si les règles maison le permettent</translation>
    </message>
    <message>
        <source>Hand: mime a word. You and the first to guess it both score.</source>
        <translation>Main : mime un mot. Tu marques, et qui devine en premier aussi.</translation>
    </message>
    <message>
        <source>Hand: mime a word. You get a point for each consonant, and the guesser for each vowel.</source>
        <translation>Main : mime un mot. Tu marques un point par consonne, et qui devine, un par voyelle.</translation>
    </message>
    <message>
        <source>Hit the target for {exact} points. Close to it scores too.</source>
        <translation>La cible vaut {exact} points. Tout près, tu marques aussi.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>If a false CRASH cost you nothing, you must keep quiet for the next roll.</source>
        <translation>Si un faux CRASH ne t’a rien coûté, tu dois te taire au lancer suivant.</translation>
    </message>
    <message>
        <source>If everyone is ready, you may stop early.</source>
        <translation>Si tout le monde est prêt, on peut arrêter plus tôt.</translation>
    </message>
    <message>
        <source>If two call the same, the earlier one spells. If they cannot, the next one tries.</source>
        <translation>Même annonce ? Qui l’a faite en premier épelle. Si c’est raté, l’autre essaie.</translation>
    </message>
    <message>
        <source>If you all agree, you can overrule the dictionary.</source>
        <translation>Si tout le monde est d’accord, la table peut contredire le dictionnaire.</translation>
    </message>
    <message>
        <source>In some rounds your word counts a letter or two longer than it is.</source>
        <translation>À certaines manches, ton mot compte une ou deux lettres de plus.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Know it? Press your key to stop the clock.</source>
        <translation>Tu l’as ? Appuie sur ta touche pour arrêter le chrono.</translation>
    </message>
    <message>
        <source>Let the app pick the target</source>
        <translation>Laisser l’appli choisir la cible</translation>
    </message>
    <message>
        <source>Letters round</source>
        <translation>Les lettres</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Forme le mot le plus long. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Mistakes cost no points.</source>
        <translation>Les erreurs ne coûtent pas de points.</translation>
    </message>
    <message>
        <source>More than one showing? CRASH on a skull comes first, then a star, then a hand.</source>
        <translation>Plusieurs à la fois ? D’abord le CRASH sur un crâne, puis l’étoile, puis la main.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>No answer; look through the filter; suggest a word to mime</source>
        <translation>Pas de réponse ; voir avec le filtre ; une idée de mot à mimer</translation>
    </message>
    <message>
        <source>No talking!</source>
        <translation>Sans parler !</translation>
    </message>
    <message>
        <source>None in your colour? It is the next player’s turn.</source>
        <translation>Aucun de ta couleur ? Le tour passe.</translation>
    </message>
    <message>
        <source>None in your colour? You still get one wild.</source>
        <translation>Aucun de ta couleur ? Tu as quand même un joker.</translation>
    </message>
    <message>
        <source>Numbers round</source>
        <translation>Les nombres</translation>
    </message>
    <message>
        <source>On a star, call a longer or a shorter word</source>
        <translation>Sur une étoile, annoncer un mot plus long ou plus court</translation>
    </message>
    <message>
        <source>Once the calls or the mime begin, it is too late for the skull.</source>
        <translation>Dès que les annonces ou le mime commencent, il est trop tard pour le crâne.</translation>
    </message>
    <message>
        <source>One word has been jumbled. It uses all the letters.</source>
        <translation>Un mot a été mélangé. Il utilise toutes les lettres.</translation>
    </message>
    <message>
        <source>Only the closest players score.</source>
        <translation>Seuls les plus proches marquent.</translation>
    </message>
    <message>
        <source>Only the longest words score: a point a letter.</source>
        <translation>Seuls les mots les plus longs marquent : un point par lettre.</translation>
    </message>
    <message>
        <source>Or peek at the answer through the red filter, and say if you were right.</source>
        <translation>Ou regarde la réponse avec le filtre rouge, et dis si tu avais juste.</translation>
    </message>
    <message>
        <source>PLANET</source>
        <comment>any easy word of six letters</comment>
        <translation>JARDIN</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Pénalités</translation>
    </message>
    <message>
        <source>Pick a large or a small card</source>
        <translation>Prendre un grand ou un petit nombre</translation>
    </message>
    <message>
        <source>Pick a vowel or a consonant</source>
        <translation>Prendre une voyelle ou une consonne</translation>
    </message>
    <message>
        <source>Pick six cards. Then you see the target.</source>
        <translation>Prends six cartes. Puis tu vois la cible.</translation>
    </message>
    <message>
        <source>Pick vowels and consonants until the board is full.</source>
        <translation>Remplis le plateau de voyelles et de consonnes.</translation>
    </message>
    <message>
        <source>Points: {exact} for the target, {near} within {close} of it, {far} within {wide}.</source>
        <translation>Points : {exact} pour la cible, {near} si tu es à {close} près, {far} si tu es à {wide} près.</translation>
    </message>
    <message>
        <source>Press the gold button</source>
        <translation>Appuyer sur le bouton doré</translation>
    </message>
    <message>
        <source>Press your key to call the number by your name. + and − change your call.</source>
        <translation>Appuie sur ta touche pour annoncer le nombre près de ton nom. + et − changent ton annonce.</translation>
    </message>
    <message>
        <source>Pressing your key too soon on a star or a hand costs no points.</source>
        <translation>Appuyer trop tôt sur une étoile ou une main ne coûte pas de points.</translation>
    </message>
    <message numerus="yes">
        <source>Race your pegs to %n point(s).</source>
        <translation>
            <numerusform>Mène tes pions jusqu’à %n point avant les autres.</numerusform>
            <numerusform>Mène tes pions jusqu’à %n points avant les autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read all the rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message numerus="yes">
        <source>Right: you get %n point(s).</source>
        <translation>
            <numerusform>Juste : tu marques %n point.</numerusform>
            <numerusform>Juste : tu marques %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll the four jokers. Each in your colour can be any letter.</source>
        <translation>Lance les quatre dés de couleur. Chaque dé de ta couleur est un joker.</translation>
    </message>
    <message>
        <source>Roll the joker dice. Each one in your colour is a wild: any letter you like.</source>
        <translation>Lance les dés de couleur. Chaque dé de ta couleur est un joker : la lettre de ton choix.</translation>
    </message>
    <message>
        <source>Roll the letter dice and build one word. It gets a point a letter.</source>
        <translation>Lance les dés à lettres et forme un mot. Il rapporte un point par lettre.</translation>
    </message>
    <message>
        <source>Roll the letter dice. The sand starts to run.</source>
        <translation>Lance les dés à lettres. Le sable se met à couler.</translation>
    </message>
    <message>
        <source>See the other score sheets</source>
        <translation>Voir les autres feuilles de score</translation>
    </message>
    <message>
        <source>Seen it? Be first to press your key, then type the word.</source>
        <translation>Tu l’as ? Appuie vite sur ta touche, puis tape le mot.</translation>
    </message>
    <message>
        <source>Shuffle the letters, in practice</source>
        <translation>Mélanger les lettres, à l’entraînement</translation>
    </message>
    <message>
        <source>Skull: be first to press your key, and you steal the turn.</source>
        <translation>Crâne : appuie en premier sur ta touche pour voler le tour.</translation>
    </message>
    <message>
        <source>Skull: be first to shout CRASH with your key, and the turn is yours.</source>
        <translation>Crâne : crie CRASH avec ta touche avant les autres, et le tour est à toi.</translation>
    </message>
    <message>
        <source>Small cards are 1 to 10. Large cards are {cards}; you may take this many: {counts}.</source>
        <translation>Les petits nombres vont de 1 à 10. Les grands sont {cards} ; tu peux en prendre : {counts}.</translation>
    </message>
    <message>
        <source>So does a caller with no word, or the roller if nobody calls. Scores stop at 0.</source>
        <translation>Pareil pour qui annonce sans avoir de mot, ou pour qui a lancé si personne n’annonce. Jamais moins de 0.</translation>
    </message>
    <message>
        <source>Star, hand and skull</source>
        <translation>Étoile, main et crâne</translation>
    </message>
    <message>
        <source>Star: anyone may call out how long their word is. Whoever calls highest spells theirs.</source>
        <translation>Étoile : chacun peut annoncer la longueur de son mot. Qui annonce le plus épelle le sien.</translation>
    </message>
    <message>
        <source>Star: everyone plays. Call how long your word is. The longest goes first.</source>
        <translation>Étoile : tout le monde joue. Annonce la longueur de ton mot. Le plus long commence.</translation>
    </message>
    <message>
        <source>Start or pause the clock; roll the dice</source>
        <translation>Lancer ou arrêter le chrono ; lancer les dés</translation>
    </message>
    <message>
        <source>Start the clock. Write down the longest word that you can make.</source>
        <translation>Lance le chrono. Écris le mot le plus long que tu trouves.</translation>
    </message>
    <message>
        <source>TIGER</source>
        <comment>any easy word of five letters</comment>
        <translation>TIGRE</translation>
    </message>
    <message>
        <source>That’s my number</source>
        <translation>Mon résultat</translation>
    </message>
    <message>
        <source>The app picks a target that can be reached, {low} to {high}.</source>
        <translation>L’appli choisit une cible qu’on peut atteindre, de {low} à {high}.</translation>
    </message>
    <message>
        <source>The app picks a target, {low} to {high}.</source>
        <translation>L’appli choisit une cible, de {low} à {high}.</translation>
    </message>
    <message>
        <source>The better you get, the less help you have. You can turn it off before you start.</source>
        <translation>Plus tu progresses, moins tu as d’aide. Tu peux l’enlever avant de commencer.</translation>
    </message>
    <message>
        <source>The chooser picks six cards, then starts the clock.</source>
        <translation>Qui choisit prend six cartes, puis lance le chrono.</translation>
    </message>
    <message>
        <source>The chooser picks {cards} vowels and consonants in all, then starts the clock.</source>
        <translation>Qui choisit prend {cards} voyelles et consonnes en tout, puis lance le chrono.</translation>
    </message>
    <message>
        <source>The clock always runs to the end.</source>
        <translation>Le chrono va toujours jusqu’au bout.</translation>
    </message>
    <message>
        <source>The conundrum is an easy one, and children may buzz first.</source>
        <translation>L’énigme est facile, et les enfants peuvent buzzer en premier.</translation>
    </message>
    <message>
        <source>The dice must spell the word that you mime.</source>
        <translation>Le mot que tu mimes doit venir des dés.</translation>
    </message>
    <message>
        <source>The dictionary is “{name}”. Plurals count; names and abbreviations do not.</source>
        <translation>Le dictionnaire est « {name} ». Les pluriels comptent, pas les noms propres ni les abréviations.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>The letters are jumbled. Find the word that uses them all.</source>
        <translation>Les lettres sont mélangées. Trouve le mot qui les utilise toutes.</translation>
    </message>
    <message>
        <source>The player after the chooser sets a secret target, {low} to {high}.</source>
        <translation>La personne assise après celle qui choisit fixe une cible secrète, de {low} à {high}.</translation>
    </message>
    <message numerus="yes">
        <source>The right word gets %n point(s).</source>
        <translation>
            <numerusform>Le bon mot rapporte %n point.</numerusform>
            <numerusform>Le bon mot rapporte %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!</source>
        <translation>Le mot CRASH rapporte 5 points et un tour de plus. CRASHWORD gagne la partie !</translation>
    </message>
    <message>
        <source>The youngest chooses the cards first. Take turns for each kind of round.</source>
        <translation>Le plus jeune choisit les cartes d’abord. Puis c’est chacun son tour, par type de manche.</translation>
    </message>
    <message>
        <source>The youngest chooses the cards first. Then take turns, a round each.</source>
        <translation>Le plus jeune choisit les cartes d’abord. Puis c’est une manche chacun.</translation>
    </message>
    <message>
        <source>There is no time limit: go on when everyone is ready.</source>
        <translation>Pas de limite de temps : on continue quand tout le monde est prêt.</translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n consonant(s).</source>
        <translation>
            <numerusform>Il faut au moins %n consonne.</numerusform>
            <numerusform>Il faut au moins %n consonnes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n vowel(s).</source>
        <translation>
            <numerusform>Il faut au moins %n voyelle.</numerusform>
            <numerusform>Il faut au moins %n voyelles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time and words</source>
        <translation>Le temps et les mots</translation>
    </message>
    <message>
        <source>To score, show how you did it, or have it checked on paper. A wrong sum gets nothing.</source>
        <translation>Pour marquer, montre ton calcul, ou fais-le vérifier sur papier. Un calcul faux ne rapporte rien.</translation>
    </message>
    <message>
        <source>Type the best answer. Then everyone who had it presses their own key.</source>
        <translation>Tape la meilleure réponse. Tous ceux qui l’ont appuient sur leur touche.</translation>
    </message>
    <message>
        <source>Type the longest word. It gets a point for each letter.</source>
        <translation>Tape le mot le plus long. Il rapporte un point par lettre.</translation>
    </message>
    <message>
        <source>Type your word. Every real word gets a point for each letter.</source>
        <translation>Tape ton mot. Tout vrai mot rapporte un point par lettre.</translation>
    </message>
    <message>
        <source>Typed one letter wrong? You may fix it until the round is scored.</source>
        <translation>Une lettre mal tapée ? Tu peux la rectifier avant le compte des points.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>When a child plays a grown-up, the app helps so that anyone may win.</source>
        <translation>Quand un enfant joue contre un adulte, l’appli aide pour que chacun puisse gagner.</translation>
    </message>
    <message>
        <source>Wilds can help to spell both. CRASHWORD scores 9.</source>
        <translation>Les jokers peuvent servir pour les deux. CRASHWORD vaut 9.</translation>
    </message>
    <message>
        <source>Write it down before the bell.</source>
        <translation>Écris-le avant la sonnerie.</translation>
    </message>
    <message numerus="yes">
        <source>Write it down. Every right answer gets %n point(s).</source>
        <translation>
            <numerusform>Écris-le. Chaque bonne réponse rapporte %n point.</numerusform>
            <numerusform>Écris-le. Chaque bonne réponse rapporte %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write your answer on paper. After the bell, compare them aloud.</source>
        <translation>Écris ta réponse sur papier. Après la sonnerie, on compare à voix haute.</translation>
    </message>
    <message>
        <source>Wrong: you are out of this round, and the others carry on.</source>
        <translation>Faux : tu es hors jeu pour cette manche, et les autres continuent.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) to think.</source>
        <translation>
            <numerusform>Tu as %n seconde pour réfléchir.</numerusform>
            <numerusform>Tu as %n secondes pour réfléchir.</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep the wilds and roll the letter dice again.</source>
        <translation>Tu gardes les jokers et tu relances les dés à lettres.</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s) for a wrong word, no word, a failed mime or a false CRASH.</source>
        <translation>
            <numerusform>Tu perds %n point pour un mot faux, aucun mot, un mime raté ou un faux CRASH.</numerusform>
            <numerusform>Tu perds %n points pour un mot faux, aucun mot, un mime raté ou un faux CRASH.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may mime any real word, whatever the dice show.</source>
        <translation>Tu peux mimer tout vrai mot, quels que soient les dés.</translation>
    </message>
    <message>
        <source>You may use fractions on the way.</source>
        <translation>Tu peux passer par des fractions.</translation>
    </message>
    <message numerus="yes">
        <source>You then have %n second(s) to type your word.</source>
        <translation>
            <numerusform>Tu as ensuite %n seconde pour taper ton mot.</numerusform>
            <numerusform>Tu as ensuite %n secondes pour taper ton mot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your house rules</source>
        <translation>Tes règles maison</translation>
    </message>
    <message>
        <source>Your own key</source>
        <translation>Ta touche</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ton tour</translation>
    </message>
    <message>
        <source>Your words may earn extra points.</source>
        <translation>Tes mots peuvent gagner des points cadeau.</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>joker</translation>
    </message>
    <message>
        <source>{mark} The box does not say, so this is the app’s choice.</source>
        <translation>{mark} La boîte ne le dit pas : c’est le choix de l’appli.</translation>
    </message>
    <message>
        <source>{rule}: {value} (in the box: {box})</source>
        <translation>{rule} : {value} (dans la boîte : {box})</translation>
    </message>
    <message>
        <source>{rule}: {value} (usually: {box})</source>
        <translation>{rule} : {value} (d’habitude : {box})</translation>
    </message>
</context>
<context>
    <name>importing</name>
    <message>
        <source>After the first word</source>
        <translation>Après le premier mot</translation>
    </message>
    <message>
        <source>At colons</source>
        <translation>Aux deux-points</translation>
    </message>
    <message>
        <source>At commas</source>
        <translation>Aux virgules</translation>
    </message>
    <message>
        <source>At dashes</source>
        <translation>Aux tirets</translation>
    </message>
    <message>
        <source>At semicolons</source>
        <translation>Aux points-virgules</translation>
    </message>
    <message>
        <source>At spaces</source>
        <translation>Aux espaces</translation>
    </message>
    <message>
        <source>At tabs</source>
        <translation>Aux tabulations</translation>
    </message>
    <message>
        <source>At upright bars</source>
        <translation>Aux barres verticales</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonne {number}</translation>
    </message>
    <message>
        <source>Do not split</source>
        <translation>Ne pas séparer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>Rien n’est laissé de côté.</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>Ouverture de {name}…</translation>
    </message>
    <message>
        <source>Please check the ticks: {doubt}.</source>
        <translation>Vérifie les cases cochées : {doubt}.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>of a spreadsheet</comment>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Split into columns</source>
        <translation>Séparer en colonnes</translation>
    </message>
    <message>
        <source>Text files and spreadsheets (*.txt *.csv *.tsv *.dic *.xlsx *.xls *.ods)</source>
        <translation>Fichiers texte et tableurs (*.txt *.csv *.tsv *.dic *.xlsx *.xls *.ods)</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Les premières lignes</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>Il n’y a rien à importer.</translation>
    </message>
    <message>
        <source>Tick the rows and columns to take. Whatever is crossed out is left out.</source>
        <translation>Coche les lignes et les colonnes à prendre. Ce qui est barré est laissé de côté.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Comma</source>
        <comment>a key; very short</comment>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Delete the last one</source>
        <translation>Effacer le dernier</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Full stop</source>
        <comment>a key; very short</comment>
        <translation>Point</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>Pg suiv</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Right click</source>
        <comment>the mouse's right button, shown as a key; very short</comment>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
</context>
<context>
    <name>ladder</name>
    <message>
        <source>A guest has no ladder. Tap your name, or add a new person.</source>
        <translation>Un invité n’a pas d’échelle. Clique sur ton nom, ou ajoute quelqu’un.</translation>
    </message>
    <message>
        <source>A robot</source>
        <translation>Un robot</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Lecture de tes parties…</translation>
    </message>
    <message>
        <source>Play {robot}</source>
        <translation>Défier {robot}</translation>
    </message>
    <message>
        <source>Robot ladder</source>
        <translation>Échelle des robots</translation>
    </message>
    <message>
        <source>Win a short game against a robot to climb a step.</source>
        <translation>Bats un robot dans une partie courte pour monter d’un cran.</translation>
    </message>
    <message>
        <source>{name}, can you beat {robot}?</source>
        <translation>{name}, peux-tu battre {robot} ?</translation>
    </message>
    <message>
        <source>{name}, you have reached the top!</source>
        <translation>{name}, te voilà au sommet !</translation>
    </message>
    <message>
        <source>✓ Beaten</source>
        <translation>✓ Battu</translation>
    </message>
</context>
<context>
    <name>league</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tie(s)</source>
        <translation>
            <numerusform>%n égalité</numerusform>
            <numerusform>%n égalités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Against {name}: {ahead} ahead, {level} tied, {behind} behind</source>
        <translation>Contre {name} : {ahead} devant, {level} à égalité, {behind} derrière</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Devant</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Derrière</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Les deux jeux</translation>
    </message>
    <message>
        <source>Each game gives you 1 point for playing, and 1 for everyone you beat.</source>
        <translation>Chaque partie te donne 1 point, plus 1 par personne que tu bats.</translation>
    </message>
    <message>
        <source>Every game that two or more of you finish counts here.</source>
        <translation>Toute partie terminée à deux ou plus compte ici.</translation>
    </message>
    <message>
        <source>Family league</source>
        <translation>Championnat</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>How often each has finished ahead of the other</source>
        <translation>Combien de fois chacun a fini devant l’autre</translation>
    </message>
    <message>
        <source>Most improved</source>
        <translation>Plus beaux progrès</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>No games yet in {period}</source>
        <translation>Pas encore de partie en {period}</translation>
    </message>
    <message>
        <source>No games yet today</source>
        <translation>Pas encore de partie aujourd’hui</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Today’s champion: {names}</source>
        <translation>Victoire du jour : {names}</translation>
    </message>
    <message>
        <source>Today’s champions: {names}</source>
        <comment>a team, or several people</comment>
        <translation>Victoire du jour : {names}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>latest places</source>
        <comment>1st, 2nd and so on in the latest games</comment>
        <translation>dernières places</translation>
    </message>
    <message>
        <source>point</source>
        <comment>under a 1</comment>
        <translation>point</translation>
    </message>
    <message>
        <source>points</source>
        <comment>under a figure</comment>
        <translation>points</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name}, face à face</translation>
    </message>
    <message>
        <source>{name}: words in {game} have grown from {before} to {after} letters</source>
        <translation>{name} : à {game}, ses mots sont passés de {before} à {after} lettres</translation>
    </message>
    <message>
        <source>{period}: {name} is top</source>
        <translation>{period} : {name} est en tête</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Adjust, then multiply</source>
        <translation>Ajuste, puis multiplie</translation>
    </message>
    <message>
        <source>Change the large card before you multiply: six 52s are 12 more than six 50s.</source>
        <translation>Change le grand nombre avant de multiplier : 6 fois 52, c’est 12 de plus que 6 fois 50.</translation>
    </message>
    <message numerus="yes">
        <source>Each has one idea and %n puzzle(s), with no clock.</source>
        <translation>
            <numerusform>Chacune a une idée et %n exercice, sans chrono.</numerusform>
            <numerusform>Chacune a une idée et %n exercices, sans chrono.</numerusform>
        </translation>
    </message>
    <message>
        <source>Four 25s make 100, so count in 25s to get near: 100, 125, 150, 175, 200.</source>
        <translation>4 fois 25 font 100. Approche-toi de 25 en 25 : 100, 125, 150, 175, 200.</translation>
    </message>
    <message>
        <source>Get near with a large card</source>
        <translation>Pars d’un grand nombre</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>Essaie encore !</translation>
    </message>
    <message>
        <source>Letters in pairs</source>
        <translation>Lettres par deux</translation>
    </message>
    <message>
        <source>Look for pairs like {letters}, and build a word round one, as in {word}.</source>
        <translation>Cherche des paires comme {letters}, et forme un mot autour, comme {word}.</translation>
    </message>
    <message>
        <source>Multiply the large card to get near, then add or take away a small one.</source>
        <translation>Multiplie le grand nombre pour t’approcher, puis ajoute ou enlève un petit.</translation>
    </message>
    <message>
        <source>Multiply two cards to get near, then add or take away another.</source>
        <translation>Multiplie deux cartes pour t’approcher, puis ajoute ou enlève une autre carte.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Exercice {number} sur {count}</translation>
    </message>
    <message>
        <source>Save {letters} for the end, and find a word to go before it, as in {word}.</source>
        <translation>Garde {letters} pour la fin, et trouve un mot à mettre devant, comme dans {word}.</translation>
    </message>
    <message>
        <source>Solved: {count} of {total}</source>
        <translation>Réussis : {count} sur {total}</translation>
    </message>
    <message>
        <source>Start with the large card, then add or take away two small ones.</source>
        <translation>Pars du grand nombre, puis ajoute ou enlève deux petits.</translation>
    </message>
    <message>
        <source>Start with {letters}, and find a word to go after it, as in {word}.</source>
        <translation>Commence par {letters}, et trouve un mot à mettre après, comme dans {word}.</translation>
    </message>
    <message>
        <source>The 25 times table</source>
        <translation>La table de 25</translation>
    </message>
    <message>
        <source>The 75 times table</source>
        <translation>La table de 75</translation>
    </message>
    <message>
        <source>The beginning {letters}-</source>
        <translation>Le début {letters}-</translation>
    </message>
    <message>
        <source>The ending -{letters}</source>
        <translation>La fin -{letters}</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Les tables</translation>
    </message>
    <message>
        <source>Two 75s make 150, so count in 75s to get near: 150, 225, 300, 375, 450.</source>
        <translation>2 fois 75 font 150. Approche-toi de 75 en 75 : 150, 225, 300, 375, 450.</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Plus et moins</translation>
    </message>
    <message>
        <source>{lesson}: {stars}!</source>
        <translation>{lesson} : {stars} !</translation>
    </message>
    <message>
        <source>{name}, pick a lesson</source>
        <translation>{name}, choisis une leçon</translation>
    </message>
</context>
<context>
    <name>look_up</name>
    <message>
        <source>A word you always allow</source>
        <translation>Un mot que tu acceptes toujours</translation>
    </message>
    <message>
        <source>A word you never allow</source>
        <translation>Un mot que tu refuses toujours</translation>
    </message>
    <message>
        <source>Dictionary: {name}</source>
        <translation>Dictionnaire : {name}</translation>
    </message>
    <message>
        <source>Look it up online</source>
        <translation>Chercher en ligne</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Tape un mot</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <comment>it: the dictionary, which has these similar words</comment>
        <translation>{reason} ; il contient {words}</translation>
    </message>
    <message>
        <source>✓ {word} is allowed</source>
        <translation>✓ {word} est accepté</translation>
    </message>
    <message>
        <source>✗ {word} is not allowed</source>
        <translation>✗ {word} est refusé</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;About</source>
        <translation>À &amp;propos</translation>
    </message>
    <message>
        <source>&amp;Board for the room</source>
        <translation>Ta&amp;bleau de classe</translation>
    </message>
    <message>
        <source>&amp;Deal a new puzzle…</source>
        <translation>&amp;Nouveau tirage…</translation>
    </message>
    <message>
        <source>&amp;Enter cards by hand</source>
        <translation>&amp;Saisir les cartes</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Finish now…</source>
        <translation>&amp;Finir maintenant…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Give or take points…</source>
        <translation>&amp;Donner ou retirer des points…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;House rules…</source>
        <translation>Règles &amp;maison…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Join the game…</source>
        <translation>Re&amp;joindre la partie…</translation>
    </message>
    <message>
        <source>&amp;Look up a word…</source>
        <translation>Chercher un &amp;mot…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>&amp;Ouvrir une partie…</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Words and conundrums…</source>
        <translation>Mots et é&amp;nigmes…</translation>
    </message>
    <message>
        <source>C&amp;ome back</source>
        <translation>Re&amp;venir</translation>
    </message>
    <message>
        <source>Change who gets &amp;help…</source>
        <translation>C&amp;hoisir qui a de l’aide…</translation>
    </message>
    <message>
        <source>Correct an &amp;answer…</source>
        <translation>&amp;Corriger une réponse…</translation>
    </message>
    <message>
        <source>Dail&amp;y puzzle…</source>
        <translation>&amp;Défi du jour…</translation>
    </message>
    <message>
        <source>Family &amp;league</source>
        <translation>Championna&amp;t</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>New &amp;Countdown…</source>
        <translation>Jouer à &amp;Countdown…</translation>
    </message>
    <message>
        <source>New Crash&amp;word…</source>
        <translation>Jouer à Crash&amp;word…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>P&amp;ractice…</source>
        <translation>&amp;S’entraîner…</translation>
    </message>
    <message>
        <source>S&amp;it out</source>
        <translation>Se re&amp;poser</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>Parties enregistrées (*.json)</translation>
    </message>
    <message>
        <source>Second window for a &amp;television</source>
        <translation>Seconde fenêtre pour la &amp;télé</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message>
        <source>--code applies only to puzzles and conundrums, and not with --rules, --game or --count</source>
        <translation>--code ne s’applique qu’à puzzles et conundrums, et pas avec --rules, --game ou --count</translation>
    </message>
    <message>
        <source>--columns applies only to the file of --names</source>
        <translation>--columns ne s’applique qu’au fichier de --names</translation>
    </message>
    <message>
        <source>--count must be from 1 to {most}</source>
        <translation>--count doit aller de 1 à {most}</translation>
    </message>
    <message>
        <source>--names applies only to the pad</source>
        <translation>--names ne s’applique qu’à pad</translation>
    </message>
    <message>
        <source>Enchant cannot open the dictionary {name}</source>
        <translation>impossible d’ouvrir le dictionnaire {name} avec Enchant</translation>
    </message>
    <message>
        <source>Mix the {letter} into {word} to make {longer}.</source>
        <translation>Mélange le {letter} à {word} pour faire {longer}.</translation>
    </message>
    <message>
        <source>Put {letters} after {word} to make {longer}.</source>
        <translation>Mets {letters} après {word} pour faire {longer}.</translation>
    </message>
    <message>
        <source>Put {letters} in front of {word} to make {longer}.</source>
        <translation>Mets {letters} devant {word} pour faire {longer}.</translation>
    </message>
    <message>
        <source>Start with {start}. That is {gap} too many.</source>
        <translation>Pars de {start}. C’est {gap} de trop.</translation>
    </message>
    <message>
        <source>Start with {start}. You need {gap} more.</source>
        <translation>Pars de {start}. Il manque {gap}.</translation>
    </message>
    <message>
        <source>The ending -{ending} leads to {longer}.</source>
        <translation>La fin -{ending} mène à {longer}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {near}. Then add {gap}.</source>
        <translation>Change d’abord {start} en {adjusted} : {product} fait {near}. Puis ajoute {gap}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {near}. Then take away {gap}.</source>
        <translation>Change d’abord {start} en {adjusted} : {product} fait {near}. Puis enlève {gap}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {value}.</source>
        <translation>Change d’abord {start} en {adjusted} : {product} fait {value}.</translation>
    </message>
    <message>
        <source>a card comes first, and then a sign</source>
        <translation>d’abord une carte, puis un signe</translation>
    </message>
    <message>
        <source>a card has one scramble, so {scramble} is used and not {others}</source>
        <translation>une carte n’a qu’un mélange : {scramble} est gardé, et pas {others}</translation>
    </message>
    <message>
        <source>a class list can have at most {most} names</source>
        <translation>une liste de classe peut avoir au plus {most} noms</translation>
    </message>
    <message>
        <source>a closing bracket {bracket} is missing</source>
        <translation>il manque une parenthèse fermante {bracket}</translation>
    </message>
    <message>
        <source>a clue can have at most {longest} printable characters</source>
        <translation>une devinette peut avoir au plus {longest} caractères imprimables</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>commentaire</translation>
    </message>
    <message>
        <source>a computer is playing, so it needs the cards</source>
        <translation>un ordinateur joue : il lui faut les cartes</translation>
    </message>
    <message>
        <source>a die shows a letter, a star, a hand or a skull</source>
        <translation>un dé montre une lettre, une étoile, une main ou un crâne</translation>
    </message>
    <message>
        <source>a head start goes from 0 to {most} points</source>
        <translation>une avance va de 0 à {most} points</translation>
    </message>
    <message>
        <source>a line can have at most {longest} characters</source>
        <translation>une ligne peut avoir au plus {longest} caractères</translation>
    </message>
    <message>
        <source>a line has the letters, and then one word or none</source>
        <translation>une ligne contient les lettres, puis un mot ou aucun</translation>
    </message>
    <message>
        <source>a line is the cards, then the target, then any working after a colon</source>
        <translation>une ligne contient les cartes, puis la cible, puis un calcul éventuel après un deux-points</translation>
    </message>
    <message>
        <source>a meaning or label</source>
        <translation>définition ou étiquette</translation>
    </message>
    <message>
        <source>a name can have at most {longest} characters</source>
        <translation>un nom peut avoir au plus {longest} caractères</translation>
    </message>
    <message>
        <source>a name cannot have tabs, line breaks or other unprintable characters</source>
        <translation>un nom ne peut pas contenir de tabulation, de saut de ligne ni de caractère non imprimable</translation>
    </message>
    <message>
        <source>a name or abbreviation, by its capitals</source>
        <translation>nom propre ou abréviation, d’après les majuscules</translation>
    </message>
    <message>
        <source>a number is missing after {sign}</source>
        <translation>il manque un nombre après {sign}</translation>
    </message>
    <message>
        <source>a number is missing before {sign}</source>
        <translation>il manque un nombre avant {sign}</translation>
    </message>
    <message>
        <source>a number is missing between {first} and {second}</source>
        <translation>il manque un nombre entre {first} et {second}</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>doublon</translation>
    </message>
    <message>
        <source>a row of totals</source>
        <translation>ligne de totaux</translation>
    </message>
    <message>
        <source>a sign is missing after {after}</source>
        <translation>il manque un signe après {after}</translation>
    </message>
    <message>
        <source>a spell checker cannot list its words, so there may be longer ones</source>
        <translation>un correcteur ne peut pas lister ses mots : il y en a peut-être de plus longs</translation>
    </message>
    <message>
        <source>a step needs a number, a sign and another number</source>
        <translation>une étape demande un nombre, un signe et un autre nombre</translation>
    </message>
    <message>
        <source>a step needs two different cards</source>
        <translation>une étape demande deux cartes différentes</translation>
    </message>
    <message>
        <source>a sum can have at most {longest} characters</source>
        <translation>un calcul peut avoir au plus {longest} caractères</translation>
    </message>
    <message>
        <source>a sum is missing in brackets or beside =</source>
        <translation>il manque un calcul entre parenthèses ou à côté de =</translation>
    </message>
    <message>
        <source>a title can have at most {longest} printable characters</source>
        <translation>un titre peut avoir au plus {longest} caractères imprimables</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>titre ou en-tête</translation>
    </message>
    <message>
        <source>a word has 1 to {longest} letters of the dictionary’s alphabet</source>
        <translation>un mot a de 1 à {longest} lettres de l’alphabet du dictionnaire</translation>
    </message>
    <message>
        <source>a word has only the letters of the dictionary’s alphabet</source>
        <translation>un mot n’a que des lettres de l’alphabet du dictionnaire</translation>
    </message>
    <message>
        <source>a word needs at least {shortest} letters</source>
        <translation>un mot doit avoir au moins {shortest} lettres</translation>
    </message>
    <message>
        <source>all the dice are in the tray</source>
        <translation>tous les dés sont sur le plateau</translation>
    </message>
    <message>
        <source>an answer can have at most {longest} characters</source>
        <translation>une réponse peut avoir au plus {longest} caractères</translation>
    </message>
    <message>
        <source>another player is already called {name}</source>
        <translation>quelqu’un s’appelle déjà {name}</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>réponses</translation>
    </message>
    <message>
        <source>cannot move or delete {path}: {cause}</source>
        <translation>impossible de déplacer ou de supprimer {path} : {cause}</translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>impossible de lire {path} : {cause}</translation>
    </message>
    <message>
        <source>cannot read “{text}”: use numbers, brackets and + − × ÷</source>
        <translation>impossible de lire « {text} » : utilise des nombres, des parenthèses et + − × ÷</translation>
    </message>
    <message>
        <source>cannot write {path}: {cause}</source>
        <translation>impossible d’écrire {path} : {cause}</translation>
    </message>
    <message>
        <source>clues</source>
        <translation>devinettes</translation>
    </message>
    <message>
        <source>column {column} (“{text}”) could hold more names, or something else</source>
        <translation>la colonne {column} (« {text} ») peut contenir d’autres noms, ou autre chose</translation>
    </message>
    <message>
        <source>column {column} (“{text}”) could hold more words, or their meanings</source>
        <translation>la colonne {column} (« {text} ») peut contenir d’autres mots, ou leur sens</translation>
    </message>
    <message>
        <source>computer levels go from 1 to {levels}</source>
        <translation>les niveaux de l’ordinateur vont de 1 à {levels}</translation>
    </message>
    <message>
        <source>conundrums: {count}</source>
        <translation>énigmes : {count}</translation>
    </message>
    <message>
        <source>every player needs a name</source>
        <translation>il faut un nom pour tout le monde</translation>
    </message>
    <message>
        <source>extra letters and extra points go from 0 to {most}</source>
        <translation>les lettres et les points cadeau vont de 0 à {most}</translation>
    </message>
    <message>
        <source>extra points for {name}</source>
        <translation>points cadeau pour {name}</translation>
    </message>
    <message>
        <source>four of a colour: {name} has four wilds</source>
        <translation>quatre de la même couleur : {name} a quatre jokers</translation>
    </message>
    <message>
        <source>garbled (save the file as UTF-8)</source>
        <translation>texte illisible (enregistre le fichier en UTF-8)</translation>
    </message>
    <message>
        <source>getting the {name} word list ready; this is done only once</source>
        <translation>préparation de la liste de mots {name} ; cela ne se fait qu’une fois</translation>
    </message>
    <message>
        <source>give 1 to {most} cards</source>
        <translation>donne de 1 à {most} cartes</translation>
    </message>
    <message>
        <source>give 1 to {most} letters of the dictionary’s alphabet, with ? for a wild</source>
        <translation>donne de 1 à {most} lettres de l’alphabet du dictionnaire, avec ? pour un joker</translation>
    </message>
    <message>
        <source>give a name of 1 to {longest} printable characters</source>
        <translation>donne un nom de 1 à {longest} caractères imprimables</translation>
    </message>
    <message>
        <source>give or take from 1 to {most} points at a time</source>
        <translation>donne ou retire de 1 à {most} points à la fois</translation>
    </message>
    <message>
        <source>give the cards and then --target N</source>
        <translation>donne les cartes, puis --target N</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>difficultés</translation>
    </message>
    <message>
        <source>hidden in the spreadsheet</source>
        <translation>masqué dans le tableur</translation>
    </message>
    <message>
        <source>in the dictionary</source>
        <translation>dans le dictionnaire</translation>
    </message>
    <message>
        <source>in {path}, {doubt}; say which columns to take, as in --columns 1 or --columns all</source>
        <translation>dans {path}, {doubt} ; indique les colonnes à prendre, comme --columns 1 ou --columns all</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>il a trop de niveaux imbriqués</translation>
    </message>
    <message>
        <source>left out as {cause} ({count}, from line {line}): {examples}</source>
        <translation>laissé de côté, {cause} ({count}, dès la ligne {line}) : {examples}</translation>
    </message>
    <message>
        <source>left out on the sheet “{name}” ({count})</source>
        <translation>laissé de côté sur la feuille « {name} » ({count})</translation>
    </message>
    <message>
        <source>line {line} kept, with a warning: {cause}</source>
        <translation>ligne {line} gardée, avec un avertissement : {cause}</translation>
    </message>
    <message>
        <source>line {line} skipped: {cause}</source>
        <translation>ligne {line} ignorée : {cause}</translation>
    </message>
    <message>
        <source>line {line} was read as a title or heading: “{text}”</source>
        <translation>la ligne {line} a été lue comme un titre ou un en-tête : « {text} »</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>ligne {line} : {cause}</translation>
    </message>
    <message>
        <source>more words would be left out ({left}) than taken ({taken}): {note}</source>
        <translation>il y aurait plus de mots laissés de côté ({left}) que de mots pris ({taken}) : {note}</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>coup {number} : {cause}</translation>
    </message>
    <message>
        <source>names: {count}</source>
        <translation>noms : {count}</translation>
    </message>
    <message>
        <source>no column is ticked</source>
        <translation>aucune colonne n’est cochée</translation>
    </message>
    <message>
        <source>no game has been saved yet</source>
        <translation>aucune partie n’a encore été enregistrée</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>pas de nombre</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>no word</source>
        <translation>pas de mot</translation>
    </message>
    <message>
        <source>nobody had a word for {name}’s star</source>
        <translation>{name} a eu l’étoile, mais personne n’avait de mot</translation>
    </message>
    <message>
        <source>not a name</source>
        <translation>pas un nom</translation>
    </message>
    <message>
        <source>not easy, medium or hard</source>
        <translation>ni easy, ni medium, ni hard</translation>
    </message>
    <message>
        <source>not enough wilds for {letters}</source>
        <translation>pas assez de jokers pour {letters}</translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>pas dans le dictionnaire</translation>
    </message>
    <message>
        <source>not one word of the cards' letters</source>
        <translation>pas un mot unique fait des lettres des cartes</translation>
    </message>
    <message>
        <source>nothing with the code {name} was printed from this computer</source>
        <translation>rien n’a été imprimé depuis cet ordinateur avec le code {name}</translation>
    </message>
    <message>
        <source>on target</source>
        <translation>dans le mille</translation>
    </message>
    <message>
        <source>only {most} can play: tap someone to take them out</source>
        <translation>on joue à {most} au plus : clique sur quelqu’un pour le retirer</translation>
    </message>
    <message>
        <source>other cells left out: {count}</source>
        <translation>autres cellules laissées de côté : {count}</translation>
    </message>
    <message>
        <source>part of a column with no tick</source>
        <translation>dans une colonne non cochée</translation>
    </message>
    <message>
        <source>part of a row with no tick</source>
        <translation>dans une ligne non cochée</translation>
    </message>
    <message>
        <source>part of another class</source>
        <translation>dans une autre classe</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>permission denied, or another program has it open</source>
        <translation>accès refusé, ou un autre programme l’a ouvert</translation>
    </message>
    <message>
        <source>scrambles</source>
        <translation>mélanges</translation>
    </message>
    <message>
        <source>show the sum that makes your number</source>
        <translation>montre le calcul qui donne ton résultat</translation>
    </message>
    <message>
        <source>skipped as {cause} ({count}, from line {line}): {examples}</source>
        <translation>ignoré, {cause} ({count}, dès la ligne {line}) : {examples}</translation>
    </message>
    <message>
        <source>skipped: {count}</source>
        <translation>ignorés : {count}</translation>
    </message>
    <message>
        <source>some puzzles could not be dealt at the grade asked for, and show none ({count})</source>
        <translation>certains exercices n’ont pas pu être tirés à la difficulté demandée, et n’en affichent aucune ({count})</translation>
    </message>
    <message>
        <source>something unfit for children can be read in the scramble {scramble}</source>
        <translation>on peut lire dans le mélange {scramble} un mot qui n’est pas pour les enfants</translation>
    </message>
    <message>
        <source>something went wrong in the app ({error}), and the log could not be kept: {cause}</source>
        <translation>l’appli a eu un problème ({error}), et le journal n’a pas pu être gardé : {cause}</translation>
    </message>
    <message>
        <source>something went wrong in the app; the details are in {path}</source>
        <translation>l’appli a eu un problème ; les détails sont dans {path}</translation>
    </message>
    <message>
        <source>teams need at least {fewest} people</source>
        <translation>il faut au moins {fewest} personnes pour faire des équipes</translation>
    </message>
    <message>
        <source>that cannot be done now</source>
        <translation>ce n’est pas possible maintenant</translation>
    </message>
    <message>
        <source>that die is in use, or shows another letter</source>
        <translation>ce dé est déjà pris, ou montre une autre lettre</translation>
    </message>
    <message>
        <source>that has too many columns, or more than {most} lines; import it instead</source>
        <translation>il y a trop de colonnes, ou plus de {most} lignes ; importe-le plutôt</translation>
    </message>
    <message>
        <source>that would be {pages} pages, and the limit is {most}; ask for fewer copies</source>
        <translation>cela ferait {pages} pages, et la limite est de {most} ; demande moins de copies</translation>
    </message>
    <message>
        <source>the answer on the card</source>
        <translation>la réponse de la carte</translation>
    </message>
    <message>
        <source>the answer {answer} may not be fit for children</source>
        <translation>la réponse {answer} n’est peut-être pas pour les enfants</translation>
    </message>
    <message>
        <source>the board needs exactly {count} letters</source>
        <translation>il faut exactement {count} lettres</translation>
    </message>
    <message>
        <source>the board needs {count} numbers, each from 1 to {largest}</source>
        <translation>il faut {count} nombres, chacun de 1 à {largest}</translation>
    </message>
    <message>
        <source>the bracket {bracket} has no partner</source>
        <translation>la parenthèse {bracket} est toute seule</translation>
    </message>
    <message>
        <source>the card needs {fewest} to {most} letters</source>
        <translation>il faut de {fewest} à {most} lettres sur la carte</translation>
    </message>
    <message>
        <source>the cards already picked do not allow {count} large</source>
        <translation>avec les cartes déjà prises, le nombre de grands ne peut pas être {count}</translation>
    </message>
    <message>
        <source>the cards were left out, so check the sum on paper and type only the number</source>
        <translation>sans les cartes, vérifie le calcul sur papier et tape juste le résultat</translation>
    </message>
    <message>
        <source>the clue has the answer, {answer}, in it</source>
        <translation>la devinette contient la réponse, {answer}</translation>
    </message>
    <message>
        <source>the code will not bring these pages back: {cause}</source>
        <translation>le code ne permettra pas de retrouver ces pages : {cause}</translation>
    </message>
    <message>
        <source>the dice cannot land like that</source>
        <translation>les dés ne peuvent pas tomber ainsi</translation>
    </message>
    <message>
        <source>the dictionary does not have {answer}; check its spelling</source>
        <translation>le dictionnaire n’a pas {answer} ; vérifie l’orthographe</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>le disque est en lecture seule</translation>
    </message>
    <message>
        <source>the game in {path} is past the limit of {moves} moves, or {actions} with keystrokes</source>
        <translation>la partie dans {path} dépasse la limite de {moves} coups, ou {actions} avec les frappes</translation>
    </message>
    <message>
        <source>the head start for {name} must be below the winning score of {score}</source>
        <translation>l’avance pour {name} doit rester sous le score gagnant de {score}</translation>
    </message>
    <message>
        <source>the house rules are one page, so leave out --count</source>
        <translation>les règles maison tiennent sur une page : enlève --count</translation>
    </message>
    <message>
        <source>the length of {answer} is {length}, not {fewest} to {most} letters</source>
        <translation>la longueur de {answer} est {length}, et non de {fewest} à {most} lettres</translation>
    </message>
    <message>
        <source>the letters of {answer} also spell {others}</source>
        <translation>les lettres de {answer} forment aussi {others}</translation>
    </message>
    <message>
        <source>the list has no names; put one on each line</source>
        <translation>la liste n’a aucun nom ; mets-en un par ligne</translation>
    </message>
    <message>
        <source>the name {name} is already in use</source>
        <translation>le nom {name} est déjà pris</translation>
    </message>
    <message>
        <source>the name {name} is built in; choose another</source>
        <translation>le nom {name} est réservé ; choisis-en un autre</translation>
    </message>
    <message>
        <source>the number of large cards must be {counts}</source>
        <translation>grands nombres permis : {counts}</translation>
    </message>
    <message>
        <source>the pack is too small, so conundrums repeat (different ones: {count})</source>
        <translation>le paquet est trop petit, donc des énigmes reviennent (différentes : {count})</translation>
    </message>
    <message>
        <source>the pack is used up, so this one has come round again</source>
        <translation>le paquet est épuisé, donc cette énigme revient</translation>
    </message>
    <message>
        <source>the printer did not take the pages; check it, or save them as a PDF</source>
        <translation>l’imprimante n’a pas pris les pages ; vérifie-la, ou enregistre-les en PDF</translation>
    </message>
    <message>
        <source>the printer refused the pages ({cause}); check it, or save them as a PDF</source>
        <translation>l’imprimante a refusé les pages ({cause}) ; vérifie-la, ou enregistre-les en PDF</translation>
    </message>
    <message>
        <source>the rest must be consonants, to make at least {fewest}</source>
        <translation>il ne faut plus que des consonnes, pour en avoir au moins {fewest}</translation>
    </message>
    <message>
        <source>the rest must be vowels, to make at least {fewest}</source>
        <translation>il ne faut plus que des voyelles, pour en avoir au moins {fewest}</translation>
    </message>
    <message>
        <source>the scramble is the same as the answer, {answer}</source>
        <translation>le mélange est identique à la réponse, {answer}</translation>
    </message>
    <message>
        <source>the scramble {scramble} does not have the same letters as {answer}</source>
        <translation>le mélange {scramble} n’a pas les mêmes lettres que {answer}</translation>
    </message>
    <message>
        <source>the sum makes {value}</source>
        <translation>le calcul fait {value}</translation>
    </message>
    <message>
        <source>the sum makes {value}, not a whole number</source>
        <translation>le calcul fait {value}, qui n’est pas un entier</translation>
    </message>
    <message>
        <source>the sum makes {value}, not {declared}</source>
        <translation>le calcul fait {value}, pas {declared}</translation>
    </message>
    <message>
        <source>the sum makes {value}, which is {away} away from {target}</source>
        <translation>le calcul fait {value}, à {away} de {target}</translation>
    </message>
    <message>
        <source>the sum was wrong</source>
        <translation>le calcul était faux</translation>
    </message>
    <message>
        <source>the target must be from {low} to {high}</source>
        <translation>la cible doit aller de {low} à {high}</translation>
    </message>
    <message>
        <source>the two cells of each row were joined into one name; to put the first name first, head the columns “first name” and “surname”</source>
        <translation>les deux cellules de chaque ligne ont été réunies en un nom ; pour mettre le prénom d’abord, intitule les colonnes « prénom » et « nom »</translation>
    </message>
    <message>
        <source>the version should be {version}</source>
        <translation>la version doit être {version}</translation>
    </message>
    <message>
        <source>the window cannot open: {cause}; it needs a screen and Qt's system libraries, which packaging/launch.py installs</source>
        <translation>la fenêtre ne peut pas s’ouvrir : {cause} ; il lui faut un écran et les bibliothèques système de Qt, que packaging/launch.py installe</translation>
    </message>
    <message>
        <source>the word to mime must come from the dice and wilds</source>
        <translation>le mot à mimer doit venir des dés et des jokers</translation>
    </message>
    <message>
        <source>there are no saved house rules called {name}</source>
        <translation>il n’y a pas de règles maison enregistrées sous le nom {name}</translation>
    </message>
    <message>
        <source>there are not enough dice and wilds for that word</source>
        <translation>pas assez de dés et de jokers pour ce mot</translation>
    </message>
    <message>
        <source>there are only {count} cards</source>
        <translation>il n’y a que {count} cartes</translation>
    </message>
    <message>
        <source>there are only {count} of the letter {letter}</source>
        <translation>il n’y a que {count} fois la lettre {letter}</translation>
    </message>
    <message>
        <source>there are only {count} of the number {number}</source>
        <translation>il n’y a que {count} fois le nombre {number}</translation>
    </message>
    <message>
        <source>there is no answer</source>
        <translation>il n’y a pas de réponse</translation>
    </message>
    <message>
        <source>there is no card in that place</source>
        <translation>il n’y a pas de carte à cet endroit</translation>
    </message>
    <message>
        <source>there is no class list called {name}</source>
        <translation>aucune liste de classe ne s’appelle {name}</translation>
    </message>
    <message>
        <source>there is no conundrum pack called {name}</source>
        <translation>aucun paquet d’énigmes ne s’appelle {name}</translation>
    </message>
    <message>
        <source>there is no dictionary “{name}”; choose from {names}</source>
        <translation>le dictionnaire « {name} » n’existe pas ; choisis parmi {names}</translation>
    </message>
    <message>
        <source>there is no file {path}</source>
        <translation>le fichier {path} n’existe pas</translation>
    </message>
    <message>
        <source>there is no game called {name}</source>
        <translation>aucun jeu ne s’appelle {name}</translation>
    </message>
    <message>
        <source>there is no hint to give this time</source>
        <translation>il n’y a pas d’indice cette fois</translation>
    </message>
    <message>
        <source>there is no house rule {key}; the nearest is {nearest}</source>
        <translation>la règle maison {key} n’existe pas ; la plus proche est {nearest}</translation>
    </message>
    <message>
        <source>there is no imported word list called {name}</source>
        <translation>aucune liste de mots importée ne s’appelle {name}</translation>
    </message>
    <message>
        <source>there is no preset, saved set or file called {name}; the presets are {presets}</source>
        <translation>aucun préréglage, jeu de règles ou fichier ne s’appelle {name} ; les préréglages sont {presets}</translation>
    </message>
    <message>
        <source>there is no such card</source>
        <translation>cette carte n’existe pas</translation>
    </message>
    <message>
        <source>there is no such player</source>
        <translation>ce joueur n’existe pas</translation>
    </message>
    <message>
        <source>there is no such round</source>
        <translation>cette manche n’existe pas</translation>
    </message>
    <message>
        <source>there is no sum</source>
        <translation>il n’y a pas de calcul</translation>
    </message>
    <message>
        <source>there is no text on the clipboard; copy the list in the other program first</source>
        <translation>il n’y a pas de texte dans le presse-papiers ; copie d’abord la liste dans l’autre programme</translation>
    </message>
    <message>
        <source>there is no {letter}</source>
        <translation>il n’y a pas de {letter}</translation>
    </message>
    <message>
        <source>there is no {number}</source>
        <translation>il n’y a pas de {number}</translation>
    </message>
    <message>
        <source>there is only one {letter}</source>
        <translation>il n’y a qu’un {letter}</translation>
    </message>
    <message>
        <source>there is only one {number}</source>
        <translation>il n’y a qu’un {number}</translation>
    </message>
    <message>
        <source>these house rules are for a newer version of the app</source>
        <translation>ces règles maison sont pour une version plus récente de l’appli</translation>
    </message>
    <message>
        <source>this Hunspell file holds stems, so most plurals and other endings are missing; to have them, install it for Enchant instead</source>
        <translation>ce fichier Hunspell contient des radicaux : la plupart des pluriels et des terminaisons manquent ; pour les avoir, installe-le plutôt pour Enchant</translation>
    </message>
    <message>
        <source>this computer has no fonts to print with</source>
        <translation>cet ordinateur n’a aucune police pour imprimer</translation>
    </message>
    <message>
        <source>this dictionary has too few words for that lesson</source>
        <translation>ce dictionnaire a trop peu de mots pour cette leçon</translation>
    </message>
    <message>
        <source>this game needs {fewest} to {most} players</source>
        <translation>ce jeu se joue de {fewest} à {most} joueurs</translation>
    </message>
    <message>
        <source>this one may be too easy or too hard</source>
        <translation>c’est peut-être trop facile ou trop difficile</translation>
    </message>
    <message>
        <source>this version has no such alphabet</source>
        <translation>cette version n’a pas cet alphabet</translation>
    </message>
    <message>
        <source>those are not the letters on the card</source>
        <translation>ce ne sont pas les lettres de la carte</translation>
    </message>
    <message>
        <source>time is up: {word} can be finished or shortened, but not begun again</source>
        <translation>temps écoulé : tu peux finir ou raccourcir {word}, mais pas recommencer</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>trop long</translation>
    </message>
    <message>
        <source>too long for a clue</source>
        <translation>trop long pour une devinette</translation>
    </message>
    <message>
        <source>two players are called {name}</source>
        <translation>deux personnes s’appellent {name}</translation>
    </message>
    <message>
        <source>two players have the key {key}</source>
        <translation>deux personnes ont la touche {key}</translation>
    </message>
    <message>
        <source>type a whole number from 1 to {largest}, or nothing</source>
        <translation>tape un entier de 1 à {largest}, ou rien</translation>
    </message>
    <message>
        <source>type at least one answer</source>
        <translation>tape au moins une réponse</translation>
    </message>
    <message>
        <source>warnings: {count}</source>
        <translation>avertissements : {count}</translation>
    </message>
    <message>
        <source>with -, each line gives its own cards, target and working</source>
        <translation>avec -, chaque ligne donne ses cartes, sa cible et son calcul</translation>
    </message>
    <message>
        <source>with -, each word goes on its line, not in --word</source>
        <translation>avec -, chaque mot va sur sa ligne, pas dans --word</translation>
    </message>
    <message>
        <source>words: {count}</source>
        <translation>mots : {count}</translation>
    </message>
    <message>
        <source>write one rule a line, as in clock_seconds = 45, and start a note with #</source>
        <translation>écris une règle par ligne, comme clock_seconds = 45, et commence une note par #</translation>
    </message>
    <message>
        <source>you all allowed it</source>
        <translation>accepté par la table</translation>
    </message>
    <message>
        <source>you called {length}, so the word must be that long</source>
        <translation>tu as annoncé {length} : le mot doit avoir cette longueur</translation>
    </message>
    <message>
        <source>you can fix only one letter, and not make the word longer</source>
        <translation>tu ne peux rectifier qu’une lettre, sans allonger le mot</translation>
    </message>
    <message>
        <source>you can overrule the dictionary, but not the cards</source>
        <translation>tu peux contredire le dictionnaire, mais pas les cartes</translation>
    </message>
    <message>
        <source>you can rule only on the last word, until the next roll</source>
        <translation>tu ne peux juger que le dernier mot, jusqu’au prochain lancer</translation>
    </message>
    <message>
        <source>you did not allow it</source>
        <translation>refusé par la table</translation>
    </message>
    <message>
        <source>your key cannot be a letter, because letters are for typing words</source>
        <translation>ta touche ne peut pas être une lettre : elles servent à taper les mots</translation>
    </message>
    <message>
        <source>{answer} is a duplicate of line {first}</source>
        <translation>{answer} figure déjà à la ligne {first}</translation>
    </message>
    <message>
        <source>{answer} is not one word of the cards' letters</source>
        <translation>{answer} n’est pas un mot unique fait des lettres des cartes</translation>
    </message>
    <message>
        <source>{away} away</source>
        <translation>écart de {away}</translation>
    </message>
    <message>
        <source>{away} away, which is too far to score</source>
        <translation>écart de {away} : trop loin pour marquer</translation>
    </message>
    <message>
        <source>{name} and {other} have played each other, so they cannot be one player</source>
        <translation>{name} et {other} ont joué ensemble : ce n’est donc pas la même personne</translation>
    </message>
    <message>
        <source>{name} can call from {fewest} to {most}</source>
        <translation>{name} peut annoncer de {fewest} à {most}</translation>
    </message>
    <message>
        <source>{name} cannot be used, because {path} is damaged</source>
        <translation>impossible d’utiliser {name}, car {path} est abîmé</translation>
    </message>
    <message>
        <source>{name} cannot call any higher</source>
        <translation>{name} ne peut pas annoncer plus</translation>
    </message>
    <message>
        <source>{name} cannot guess this mime</source>
        <translation>{name} ne peut pas deviner ce mime</translation>
    </message>
    <message>
        <source>{name} does not have that many points</source>
        <translation>{name} n’a pas autant de points</translation>
    </message>
    <message>
        <source>{name} gave up the mime</source>
        <translation>{name} a abandonné le mime</translation>
    </message>
    <message>
        <source>{name} guessed {word}</source>
        <translation>{name} a deviné {word}</translation>
    </message>
    <message>
        <source>{name} had no word that long</source>
        <translation>{name} n’avait pas de mot aussi long</translation>
    </message>
    <message>
        <source>{name} has more than {most} cards; change its file and import that again</source>
        <translation>{name} a plus de {most} cartes ; modifie son fichier et importe-le de nouveau</translation>
    </message>
    <message>
        <source>{name} is not on this computer any more, so {other} stands in for it</source>
        <translation>{name} n’est plus sur cet ordinateur : {other} le remplace</translation>
    </message>
    <message>
        <source>{name} is on the list more than once, and each is kept</source>
        <translation>{name} figure plusieurs fois dans la liste, et y reste chaque fois</translation>
    </message>
    <message>
        <source>{name} made no word</source>
        <translation>{name} n’a pas formé de mot</translation>
    </message>
    <message>
        <source>{name} mimed {word}</source>
        <translation>{name} a mimé {word}</translation>
    </message>
    <message>
        <source>{name} mimed {word}, but nobody guessed it</source>
        <translation>{name} a mimé {word}, mais personne n’a deviné</translation>
    </message>
    <message>
        <source>{name} needs a colour that nobody else has</source>
        <translation>{name} a besoin d’une couleur que personne d’autre n’a</translation>
    </message>
    <message>
        <source>{name} needs a key that is on the keyboard</source>
        <translation>{name} a besoin d’une touche qui existe sur le clavier</translation>
    </message>
    <message>
        <source>{name} pressed too soon</source>
        <translation>{name} a appuyé trop tôt</translation>
    </message>
    <message>
        <source>{name} rolled no wild</source>
        <translation>{name} n’a pas eu de joker</translation>
    </message>
    <message>
        <source>{name} rolled the hand again</source>
        <translation>{name} a encore obtenu la main</translation>
    </message>
    <message>
        <source>{name} rolls the letter dice again</source>
        <translation>{name} relance les dés à lettres</translation>
    </message>
    <message>
        <source>{name} shouted CRASH and stole the turn</source>
        <translation>{name} a crié CRASH et volé le tour</translation>
    </message>
    <message>
        <source>{name} shouted CRASH with no skull</source>
        <translation>{name} a crié CRASH sans crâne</translation>
    </message>
    <message>
        <source>{name} shouted at the wrong time and must keep quiet for now</source>
        <translation>{name} a crié au mauvais moment et doit se taire pour l’instant</translation>
    </message>
    <message>
        <source>{name} spelled CRASH and has another turn</source>
        <translation>{name} a formé CRASH et rejoue</translation>
    </message>
    <message>
        <source>{name} spelled CRASHWORD and wins</source>
        <translation>{name} a formé CRASHWORD et gagne</translation>
    </message>
    <message>
        <source>{name} spelled {word}</source>
        <translation>{name} a formé {word}</translation>
    </message>
    <message>
        <source>{name} starts</source>
        <translation>{name} commence</translation>
    </message>
    <message>
        <source>{name} tried {word}: {why}</source>
        <translation>{name} a tenté {word} : {why}</translation>
    </message>
    <message>
        <source>{name} was damaged and has been started afresh; the old file is kept as {path}</source>
        <translation>{name} était abîmé et a été remis à zéro ; l’ancien fichier est gardé dans {path}</translation>
    </message>
    <message>
        <source>{name} was saved by a newer version of the app</source>
        <translation>{name} vient d’une version plus récente de l’appli</translation>
    </message>
    <message>
        <source>{number} was one step away: {sum} = {target}.</source>
        <translation>Avec {number}, il manquait une étape : {sum} = {target}.</translation>
    </message>
    <message>
        <source>{number} was two steps away: {sum} = {target}.</source>
        <translation>Avec {number}, il manquait deux étapes : {sum} = {target}.</translation>
    </message>
    <message>
        <source>{option} does not apply to sheets, which show a game as it was played</source>
        <translation>{option} ne s’applique pas à sheets, qui montre une partie telle qu’elle a été jouée</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of the app; it has not been changed</source>
        <translation>{path} vient d’une version plus récente de l’appli ; il n’a pas été modifié</translation>
    </message>
    <message>
        <source>{path} has been changed by another copy of the app; open it again to carry on from there</source>
        <translation>{path} a été modifié par une autre copie de l’appli ; rouvre-le pour reprendre de là</translation>
    </message>
    <message>
        <source>{path} has no column {column}; its last is {count}</source>
        <translation>{path} n’a pas de colonne {column} ; sa dernière est la {count}</translation>
    </message>
    <message>
        <source>{path} has no conundrums; write one answer on each line</source>
        <translation>{path} n’a aucune énigme ; écris une réponse par ligne</translation>
    </message>
    <message>
        <source>{path} has no names; on line {line}, {cause}</source>
        <translation>{path} n’a aucun nom ; à la ligne {line}, {cause}</translation>
    </message>
    <message>
        <source>{path} has no names; put one on each line</source>
        <translation>{path} n’a aucun nom ; mets-en un par ligne</translation>
    </message>
    <message>
        <source>{path} has no usable conundrum; on line {line}, {cause}</source>
        <translation>{path} n’a aucune énigme utilisable ; à la ligne {line}, {cause}</translation>
    </message>
    <message>
        <source>{path} has no words that the cards can spell; on line {line}, {cause}</source>
        <translation>{path} n’a aucun mot que les cartes peuvent former ; à la ligne {line}, {cause}</translation>
    </message>
    <message>
        <source>{path} has no words that the cards can spell; put one word on each line</source>
        <translation>{path} n’a aucun mot que les cartes peuvent former ; mets un mot par ligne</translation>
    </message>
    <message>
        <source>{path} is a try at a daily puzzle, and opens only from there</source>
        <translation>{path} est un essai à un défi du jour, et ne s’ouvre que de là</translation>
    </message>
    <message>
        <source>{path} is another kind of document, has a password, or is damaged; save it as .xlsx, .ods, CSV or plain text</source>
        <translation>{path} est un autre type de document, a un mot de passe, ou est abîmé ; enregistre-le en .xlsx, .ods, CSV ou texte brut</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not one of this app's files ({cause}); it has not been changed</source>
        <translation>{path} est abîmé ou n’est pas un fichier de cette appli ({cause}) ; il n’a pas été modifié</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {megabytes} MB</source>
        <translation>{path} dépasse la limite de {megabytes} Mo</translation>
    </message>
    <message>
        <source>{path} is not a text file; save it as plain text or CSV</source>
        <translation>{path} n’est pas un fichier texte ; enregistre-le en texte brut ou en CSV</translation>
    </message>
    <message>
        <source>{path} is not a try at that day’s puzzle</source>
        <translation>{path} n’est pas un essai au défi de ce jour-là</translation>
    </message>
    <message>
        <source>{path} is not an ordinary file</source>
        <translation>{path} n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>{path} is open in another copy of the app</source>
        <translation>{path} est ouvert dans une autre copie de l’appli</translation>
    </message>
    <message>
        <source>{path} is the file being printed from; give the PDF another name</source>
        <translation>{path} est le fichier à imprimer ; donne un autre nom au PDF</translation>
    </message>
    <message>
        <source>{path} is too large to read: a sheet may span {millions} million cells; look for a stray cell far from the rest</source>
        <translation>{path} est trop grand : une feuille peut couvrir {millions} millions de cellules ; cherche une cellule égarée loin des autres</translation>
    </message>
    <message>
        <source>{path} unpacks to more than the limit of {megabytes} MB</source>
        <translation>{path}, une fois décompressé, dépasse la limite de {megabytes} Mo</translation>
    </message>
    <message>
        <source>{path}, line {line}: {cause}</source>
        <translation>{path}, ligne {line} : {cause}</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <translation>{path} : {cause}</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. The other cards make {gap}.</source>
        <translation>{product} fait {near}. Les autres cartes font {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. The other cards take away {gap}.</source>
        <translation>{product} fait {near}. Les autres cartes enlèvent {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. Then add the {gap}.</source>
        <translation>{product} fait {near}. Puis ajoute le {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. Then take away the {gap}.</source>
        <translation>{product} fait {near}. Puis enlève le {gap}.</translation>
    </message>
    <message>
        <source>{rule} has more than one value; keep one column of values, or put a list in one cell</source>
        <translation>{rule} a plusieurs valeurs ; garde une seule colonne de valeurs, ou mets la liste dans une seule cellule</translation>
    </message>
    <message>
        <source>{rule} was already given on line {first}</source>
        <translation>{rule} figure déjà à la ligne {first}</translation>
    </message>
    <message>
        <source>{rule}: a bracket or a quotation mark is not closed</source>
        <translation>{rule} : un crochet ou un guillemet n’est pas fermé</translation>
    </message>
    <message>
        <source>{rule}: a skull or a hand would show on nearly every roll, so the game might never end</source>
        <translation>{rule} : un crâne ou une main sortirait presque à chaque lancer, et la partie pourrait ne jamais finir</translation>
    </message>
    <message>
        <source>{rule}: a value can have at most {longest} characters</source>
        <translation>{rule} : une valeur peut avoir au plus {longest} caractères</translation>
    </message>
    <message>
        <source>{rule}: a value cannot hold nested lists or tables</source>
        <translation>{rule} : une valeur ne peut pas contenir de listes ou de tables imbriquées</translation>
    </message>
    <message>
        <source>{rule}: a word of {shortest} letters does not fit on {spaces} spaces</source>
        <translation>{rule} : un mot de {shortest} lettres ne tient pas sur {spaces} cases</translation>
    </message>
    <message>
        <source>{rule}: choose one of {choices}</source>
        <translation>{rule} : choisis parmi {choices}</translation>
    </message>
    <message>
        <source>{rule}: choose true or false</source>
        <translation>{rule} : choisis true ou false</translation>
    </message>
    <message>
        <source>{rule}: give a name of 1 to {longest} printable characters</source>
        <translation>{rule} : donne un nom de 1 à {longest} caractères imprimables</translation>
    </message>
    <message>
        <source>{rule}: give a whole number from {low} to {high}</source>
        <translation>{rule} : donne un entier de {low} à {high}</translation>
    </message>
    <message>
        <source>{rule}: give a whole number from {low} to {high}, or "same" to follow the clock</source>
        <translation>{rule} : donne un entier de {low} à {high}, ou "same" pour suivre le chrono</translation>
    </message>
    <message>
        <source>{rule}: give each letter once, with {low} to {high} cards, as in A15 E21 B2</source>
        <translation>{rule} : donne chaque lettre une fois, avec {low} à {high} cartes, comme A15 E21 B2</translation>
    </message>
    <message>
        <source>{rule}: give one or more different whole numbers from {low} to {high}</source>
        <translation>{rule} : donne un ou plusieurs entiers différents de {low} à {high}</translation>
    </message>
    <message>
        <source>{rule}: give two whole numbers from {low} to {high}, the lower first</source>
        <translation>{rule} : donne deux entiers de {low} à {high}, le plus petit d’abord</translation>
    </message>
    <message>
        <source>{rule}: give two whole numbers from {low} to {high}, the lower first, or [] for no limit</source>
        <translation>{rule} : donne deux entiers de {low} à {high}, le plus petit d’abord, ou [] pour ne pas limiter</translation>
    </message>
    <message>
        <source>{rule}: give {fewest} to {most} rounds, each L (letters), N (numbers) or C (conundrum)</source>
        <translation>{rule} : donne de {fewest} à {most} manches, chacune L (lettres), N (nombres) ou C (énigme)</translation>
    </message>
    <message>
        <source>{rule}: give {most} dice of {high} faces, each a letter, {star} star, {hand} hand or {skull} skull</source>
        <translation>{rule} : donne {most} dés de {high} faces, chacune une lettre, {star} étoile, {hand} main ou {skull} crâne</translation>
    </message>
    <message>
        <source>{rule}: give {most} whole numbers, each from {low} to {high}</source>
        <translation>{rule} : donne {most} entiers, chacun de {low} à {high}</translation>
    </message>
    <message>
        <source>{rule}: the consonant pile is too small: it has {cards}, and a chooser may call {needed}</source>
        <translation>{rule} : la pile de consonnes est trop petite : elle en a {cards}, et on peut en demander {needed}</translation>
    </message>
    <message>
        <source>{rule}: the dice need at least {letters} letters, with {vowels} vowels and {consonants} consonants</source>
        <translation>{rule} : il faut au moins {letters} lettres sur les dés, dont {vowels} voyelles et {consonants} consonnes</translation>
    </message>
    <message>
        <source>{rule}: the vowel pile is too small: it has {cards}, and a chooser may call {needed}</source>
        <translation>{rule} : la pile de voyelles est trop petite : elle en a {cards}, et on peut en demander {needed}</translation>
    </message>
    <message>
        <source>{rule}: this dictionary has no letter {letter}</source>
        <translation>{rule} : ce dictionnaire n’a pas la lettre {letter}</translation>
    </message>
    <message>
        <source>{rule}: {vowels} vowels and {consonants} consonants do not fit on {spaces} spaces</source>
        <translation>{rule} : les voyelles ({vowels}) et les consonnes ({consonants}) ne tiennent pas sur {spaces} cases</translation>
    </message>
    <message>
        <source>{scramble} is a word and {answer} is not; if scrambles come first, add the header scramble,answer</source>
        <translation>{scramble} est un mot, mais pas {answer} ; si les mélanges viennent d’abord, ajoute l’en-tête scramble,answer</translation>
    </message>
    <message>
        <source>{start} makes {number}, and then {sum} = {target}.</source>
        <translation>{start} fait {number}, puis {sum} = {target}.</translation>
    </message>
    <message>
        <source>{step} is below zero</source>
        <translation>{step} est en dessous de zéro</translation>
    </message>
    <message>
        <source>{step} is not whole</source>
        <translation>{step} ne tombe pas juste</translation>
    </message>
    <message>
        <source>{step} is zero, and every step must be above zero</source>
        <translation>{step} fait zéro, et chaque étape doit dépasser zéro</translation>
    </message>
    <message>
        <source>{step} is {value}</source>
        <translation>{step} fait {value}</translation>
    </message>
    <message>
        <source>{value} is on a card already.</source>
        <translation>{value} est déjà sur une carte.</translation>
    </message>
    <message>
        <source>{value} is {product}, straight from the cards.</source>
        <translation>{value}, c’est {product}, tout droit avec les cartes.</translation>
    </message>
    <message>
        <source>{value} is {product}. Make those numbers first.</source>
        <translation>{value}, c’est {product}. Fais d’abord ces nombres.</translation>
    </message>
    <message>
        <source>{word} had the {letter} to spare: {longer}.</source>
        <translation>Avec {word}, il restait le {letter} : {longer}.</translation>
    </message>
    <message>
        <source>{word} was hiding inside {longer}.</source>
        <translation>{word} se cachait dans {longer}.</translation>
    </message>
    <message>
        <source>“{name}” was taken as a name; if it is a title, put the heading “name” above the names</source>
        <translation>« {name} » a été pris comme un nom ; si c’est un titre, mets l’en-tête « nom » au-dessus des noms</translation>
    </message>
    <message>
        <source>“{text}” is not a card: a card is a whole number from 1 to {largest}</source>
        <translation>« {text} » n’est pas une carte : une carte est un entier de 1 à {largest}</translation>
    </message>
    <message>
        <source>“{text}” is not a target: a target is a whole number from 1 to {largest}</source>
        <translation>« {text} » n’est pas une cible : une cible est un entier de 1 à {largest}</translation>
    </message>
    <message>
        <source>“{text}” is {cause}</source>
        <translation>« {text} » : {cause}</translation>
    </message>
</context>
<context>
    <name>pack_editor</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Clue, if you like</source>
        <translation>Devinette, si tu veux</translation>
    </message>
    <message>
        <source>Keep typing</source>
        <translation>Continuer à taper</translation>
    </message>
    <message>
        <source>Pack of conundrums</source>
        <translation>Paquet d’énigmes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>Jeter ce que tu as tapé ?</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>Type an answer of {fewest} to {most} letters, then Enter for the next, or Tab for its clue. The app scrambles it for you.</source>
        <translation>Tape une réponse de {fewest} à {most} lettres, puis Entrée pour la suivante, ou Tab pour sa devinette. L’appli la mélange pour toi.</translation>
    </message>
    <message>
        <source>Your own scramble</source>
        <translation>Ton mélange</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>Add someone</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Change the name, token, key or help</source>
        <translation>Changer le nom, le symbole, la touche ou l’aide</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>Modifier {name}</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Sélectionné</translation>
    </message>
    <message>
        <source>Earlier people</source>
        <translation>Personnes précédentes</translation>
    </message>
    <message>
        <source>Finding everyone who has played…</source>
        <translation>Recherche de tous ceux qui ont joué…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Invité {number}</translation>
    </message>
    <message>
        <source>Help in the fair game</source>
        <translation>Aide à chances égales</translation>
    </message>
    <message>
        <source>I am a child</source>
        <translation>Je suis un enfant</translation>
    </message>
    <message>
        <source>More people</source>
        <translation>Autres personnes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>No, somebody else</source>
        <translation>Non, quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Somebody called {name} has played here before. Is this the same {name}?</source>
        <translation>Quelqu’un qui s’appelle {name} a déjà joué ici. {name}, est-ce la même personne ?</translation>
    </message>
    <message>
        <source>The changes to people are not saved. {why}</source>
        <translation>Les changements des personnes ne sont pas enregistrés. {why}</translation>
    </message>
    <message>
        <source>Working out who needs help…</source>
        <translation>On cherche qui a besoin d’aide…</translation>
    </message>
    <message>
        <source>Yes, the same person</source>
        <translation>Oui, la même personne</translation>
    </message>
    <message>
        <source>casual</source>
        <comment>a computer's level</comment>
        <translation>amateur</translation>
    </message>
    <message>
        <source>champion</source>
        <comment>a computer's level</comment>
        <translation>champion</translation>
    </message>
    <message>
        <source>child</source>
        <comment>a computer's level</comment>
        <translation>enfant</translation>
    </message>
    <message>
        <source>expert</source>
        <comment>a computer's level</comment>
        <translation>expert</translation>
    </message>
    <message>
        <source>keen</source>
        <comment>a computer's level</comment>
        <translation>confirmé</translation>
    </message>
    <message>
        <source>key {key}</source>
        <translation>touche {key}</translation>
    </message>
    <message>
        <source>player {number}</source>
        <translation>joueur {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message numerus="yes">
        <source>%n letter(s) ✓ Now try {next}!</source>
        <translation>
            <numerusform>%n lettre ✓ Essaie avec {next} !</numerusform>
            <numerusform>%n lettres ✓ Essaie avec {next} !</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to practice</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Best streak: {count}</source>
        <translation>Meilleure série : {count}</translation>
    </message>
    <message>
        <source>Clock: off</source>
        <translation>Chrono : non</translation>
    </message>
    <message>
        <source>Clock: on</source>
        <translation>Chrono : oui</translation>
    </message>
    <message>
        <source>Conundrums</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Objectif atteint !</translation>
    </message>
    <message>
        <source>Goals reached</source>
        <translation>Objectifs atteints</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>How {name} is getting on</source>
        <translation>{name} : ses progrès</translation>
    </message>
    <message>
        <source>I pick the cards</source>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Niveau {level}</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mon niveau</translation>
    </message>
    <message>
        <source>My progress</source>
        <translation>Mes progrès</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Exercice suivant</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Practice and the daily puzzle both count. Stars from lessons: {count}</source>
        <translation>L’entraînement et le défi du jour comptent. Étoiles des leçons : {count}</translation>
    </message>
    <message>
        <source>Practise a few rounds, and watch your level grow here.</source>
        <translation>Entraîne-toi un peu, et regarde ton niveau monter ici.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Streak: {count}</source>
        <translation>Série : {count}</translation>
    </message>
    <message>
        <source>Tap your name, and then what you would like to practise.</source>
        <translation>Clique sur ton nom, puis sur ce que tu veux travailler.</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for a word of %n letter(s).</source>
        <translation>
            <numerusform>Trois étoiles pour un mot de %n lettre.</numerusform>
            <numerusform>Trois étoiles pour un mot de %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three stars for the target, two within 5, and one within 10.</source>
        <translation>Trois étoiles pour la cible, deux à 5 près, une à 10 près.</translation>
    </message>
    <message>
        <source>Three stars for the word, or two with a hint.</source>
        <translation>Trois étoiles pour le mot, ou deux avec un indice.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>Qui s’entraîne ?</translation>
    </message>
    <message>
        <source>Your level, day by day</source>
        <translation>Ton niveau, jour après jour</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} sur {total}</translation>
    </message>
    <message>
        <source>{kind}: from level {first} to level {last}.</source>
        <translation>{kind} : du niveau {first} au niveau {last}.</translation>
    </message>
    <message>
        <source>{points} of {maximum} possible</source>
        <translation>{points} sur {maximum} possibles</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>a new best!</source>
        <translation>nouveau record !</translation>
    </message>
    <message>
        <source>as close as it gets!</source>
        <translation>on ne fait pas mieux !</translation>
    </message>
    <message>
        <source>as long as the Corner’s!</source>
        <translation>aussi long que le dico !</translation>
    </message>
    <message>
        <source>longer than the Corner’s!</source>
        <translation>plus long que le dico !</translation>
    </message>
    <message>
        <source>one letter behind the Corner!</source>
        <translation>à une lettre du dico !</translation>
    </message>
    <message>
        <source>one short of the longest!</source>
        <translation>à une lettre du plus long !</translation>
    </message>
    <message numerus="yes">
        <source>only %n away!</source>
        <translation>
            <numerusform>à %n près !</numerusform>
            <numerusform>à %n près !</numerusform>
        </translation>
    </message>
    <message>
        <source>spot on!</source>
        <translation>dans le mille !</translation>
    </message>
    <message>
        <source>the longest there is!</source>
        <translation>le plus long possible !</translation>
    </message>
    <message>
        <source>their best this game!</source>
        <translation>son record de la partie !</translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s) or more</source>
        <translation>
            <numerusform>%n lettre ou plus</numerusform>
            <numerusform>%n lettres ou plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokers</numerusform>
        </translation>
    </message>
    <message>
        <source>(or {words})</source>
        <translation>(ou {words})</translation>
    </message>
    <message>
        <source>(the closest possible, {away} away)</source>
        <translation>(le plus proche possible, écart de {away})</translation>
    </message>
    <message numerus="yes">
        <source>+ %n extra</source>
        <comment>what a fair game adds</comment>
        <translation>
            <numerusform>+ %n cadeau</numerusform>
            <numerusform>+ %n cadeau</numerusform>
        </translation>
    </message>
    <message>
        <source>A mime: a point a consonant to the mimer, a point a vowel to the guesser.</source>
        <translation>Un mime : un point par consonne à qui mime, un par voyelle à qui devine.</translation>
    </message>
    <message>
        <source>A penalty costs {points}. The first to {score} wins.</source>
        <translation>Une pénalité coûte {points}. Le premier à {score} gagne.</translation>
    </message>
    <message>
        <source>A word: a point a letter. CRASH: another turn. CRASHWORD wins at once.</source>
        <translation>Un mot : un point par lettre. CRASH : on rejoue. CRASHWORD gagne aussitôt.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Answer key only</source>
        <translation>Corrigé seul</translation>
    </message>
    <message>
        <source>Answer: {word}</source>
        <translation>Réponse : {word}</translation>
    </message>
    <message>
        <source>Any grade</source>
        <comment>easy, medium or hard</comment>
        <translation>Toute difficulté</translation>
    </message>
    <message>
        <source>Black and white, with answers</source>
        <translation>Noir et blanc, avec réponses</translation>
    </message>
    <message>
        <source>Blank sheets to write on while you play.</source>
        <translation>Des feuilles vierges à remplir en jouant.</translation>
    </message>
    <message>
        <source>Bonus: {points}</source>
        <translation>Bonus : {points}</translation>
    </message>
    <message numerus="yes">
        <source>Can you use %n letter(s) or more?</source>
        <translation>
            <numerusform>Peux-tu utiliser %n lettre ou plus ?</numerusform>
            <numerusform>Peux-tu utiliser %n lettres ou plus ?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards: {cards}</source>
        <translation>Cartes : {cards}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Closest number: {exact} exact, {near} within {close}, {far} within {wide}.</source>
        <translation>Le plus proche : {exact} si exact, {near} si à {close} près, {far} si à {wide} près.</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Code {code}</translation>
    </message>
    <message>
        <source>Colour, for the red filter</source>
        <translation>Couleur, pour le filtre rouge</translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Conundrum cards</source>
        <translation>Cartes énigmes</translation>
    </message>
    <message>
        <source>Conundrum. Clue:</source>
        <translation>Énigme. Devinette :</translation>
    </message>
    <message>
        <source>Conundrum: find the word that uses all the letters.</source>
        <translation>Énigme : trouve le mot qui utilise toutes les lettres.</translation>
    </message>
    <message>
        <source>Conundrum: {points}.</source>
        <translation>Énigme : {points}.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>Cut along the dashes. The answers are on the answer key.</source>
        <translation>Découpe sur les pointillés. Les réponses sont dans le corrigé.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Autre tirage</translation>
    </message>
    <message>
        <source>Dice: {letters}</source>
        <translation>Dés : {letters}</translation>
    </message>
    <message>
        <source>Each pupil at their own grade</source>
        <translation>À chaque élève sa difficulté</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Every number: {exact} exact, {near} within {close}, {far} within {wide}.</source>
        <translation>Tout résultat : {exact} si exact, {near} si à {close} près, {far} si à {wide} près.</translation>
    </message>
    <message>
        <source>Every real word: a point a letter, {points} for all {letters}.</source>
        <translation>Tout vrai mot : un point par lettre, {points} pour les {letters}.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Score final</translation>
    </message>
    <message>
        <source>For {names}</source>
        <translation>Pour {names}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>easy, medium or hard; not a school year or a mark</comment>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Harder, and also right: {words}</source>
        <translation>Plus dur, et juste aussi : {words}</translation>
    </message>
    <message>
        <source>Head start: {points}</source>
        <translation>Avance : {points}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Its own</source>
        <comment>under “The box has”: its own letters or dice</comment>
        <translation>Ceux d’origine</translation>
    </message>
    <message numerus="yes">
        <source>Joined with %n point(s)</source>
        <translation>
            <numerusform>Entrée en jeu avec %n point</numerusform>
            <numerusform>Entrée en jeu avec %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Letters: make a long word. Use each card only once.</source>
        <translation>Lettres : forme un mot long. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Longest of these: {word}</source>
        <translation>Le plus long ici : {word}</translation>
    </message>
    <message>
        <source>Longest word: a point a letter, {points} for all {letters}.</source>
        <translation>Mot le plus long : un point par lettre, {points} pour les {letters}.</translation>
    </message>
    <message>
        <source>Longest: {word}</source>
        <translation>Le plus long : {word}</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Création des pages…</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Missed round {numbers}</source>
        <translation>Manche manquée : {numbers}</translation>
    </message>
    <message>
        <source>Missed rounds {numbers}</source>
        <translation>Manches manquées : {numbers}</translation>
    </message>
    <message>
        <source>Missed turn {numbers}</source>
        <translation>Tour manqué : {numbers}</translation>
    </message>
    <message>
        <source>Missed turns {numbers}</source>
        <translation>Tours manqués : {numbers}</translation>
    </message>
    <message>
        <source>My number</source>
        <translation>Mon résultat</translation>
    </message>
    <message>
        <source>My sums</source>
        <translation>Mes calculs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>No names</source>
        <translation>Sans noms</translation>
    </message>
    <message>
        <source>No penalties. The first to {score} wins.</source>
        <translation>Pas de pénalités. Le premier à {score} gagne.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. A PDF prints from any other.</source>
        <translation>Aucune imprimante n’est installée sur cet ordinateur. Un PDF s’imprime depuis n’importe quel autre.</translation>
    </message>
    <message>
        <source>No word was found</source>
        <translation>Aucun mot trouvé</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Nowhere: we play by the box.</source>
        <translation>Aucune : on joue comme dans la boîte.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Numbers: get as close to the target as you can. Use each card only once.</source>
        <translation>Nombres : approche-toi au plus près de la cible. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Une page</translation>
    </message>
    <message>
        <source>One page, to keep in the box or pin on the wall.</source>
        <translation>Une page, à garder dans la boîte ou à afficher au mur.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Page {number} of {pages}</source>
        <translation>Page {number} sur {pages}</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>Réimprimer</translation>
    </message>
    <message>
        <source>Print in colour and cut along the dashes. A red filter shows each answer.</source>
        <translation>Imprime en couleur et découpe sur les pointillés. Un filtre rouge révèle chaque réponse.</translation>
    </message>
    <message>
        <source>Printed {date}</source>
        <translation>Imprimé le {date}</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>L’impression a été annulée.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Puzzle sheets</source>
        <translation>Fiches d’exercices</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Puzzles and answer key</source>
        <translation>Exercices et corrigé</translation>
    </message>
    <message>
        <source>Puzzles only</source>
        <translation>Exercices seuls</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation>Règles : {name}</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Enregistré dans {path}</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Enregistrement de {name}…</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Bloc de score</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Feuilles de score</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>Score provisoire</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Les points</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Show the grade on the sheet</source>
        <translation>Indiquer la difficulté sur la fiche</translation>
    </message>
    <message>
        <source>Stopped. Ask for fewer, or press Print or Save to carry on.</source>
        <translation>Arrêté. Demandes-en moins, ou clique sur Imprimer ou Enregistrer pour continuer.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>The backs of the cards. Print on both sides, turning on the long edge.</source>
        <translation>Le dos des cartes. Imprime en recto verso, sur le bord long.</translation>
    </message>
    <message>
        <source>The box has</source>
        <translation>Dans la boîte</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>The code on the page</source>
        <translation>Le code sur la page</translation>
    </message>
    <message>
        <source>The order of rounds</source>
        <translation>L’ordre des manches</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>The printer is stopped, so the pages wait in its queue.</source>
        <translation>L’imprimante est arrêtée : les pages attendent dans sa file.</translation>
    </message>
    <message>
        <source>The result, then a sheet for each player with their answers and points.</source>
        <translation>Le résultat, puis une feuille par personne avec ses réponses et ses points.</translation>
    </message>
    <message>
        <source>The rules in use</source>
        <translation>Les règles en cours</translation>
    </message>
    <message>
        <source>The scores so far</source>
        <translation>Les scores provisoires</translation>
    </message>
    <message>
        <source>The words are in English</source>
        <translation>Les mots sont en anglais</translation>
    </message>
    <message>
        <source>The words are in French</source>
        <translation>Les mots sont en français</translation>
    </message>
    <message>
        <source>The words are in German</source>
        <translation>Les mots sont en allemand</translation>
    </message>
    <message>
        <source>The words are in Spanish</source>
        <translation>Les mots sont en espagnol</translation>
    </message>
    <message>
        <source>These are everyday words. A rarer word may be right too.</source>
        <translation>Ce sont des mots courants. Un mot plus rare peut être juste aussi.</translation>
    </message>
    <message>
        <source>This game’s score sheets</source>
        <translation>Feuilles de cette partie</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Two sheets on a page</source>
        <translation>Deux feuilles par page</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>We play</source>
        <translation>Chez nous</translation>
    </message>
    <message>
        <source>Where we differ from the box</source>
        <translation>Nos différences avec la boîte</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Page entière</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>my number</source>
        <translation>mon résultat</translation>
    </message>
    <message>
        <source>my sums</source>
        <translation>mes calculs</translation>
    </message>
    <message>
        <source>not entered</source>
        <comment>no answer was typed in for this player</comment>
        <translation>non saisi</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>ne joue pas</translation>
    </message>
    <message>
        <source>own target</source>
        <translation>sa cible</translation>
    </message>
    <message>
        <source>spelling fixed</source>
        <translation>faute rectifiée</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>avec un indice</translation>
    </message>
    <message>
        <source>you all decided</source>
        <translation>choix de la table</translation>
    </message>
    <message>
        <source>{award}: {detail}</source>
        <translation>{award} : {detail}</translation>
    </message>
    <message>
        <source>{kind}: grade</source>
        <translation>{kind} : difficulté</translation>
    </message>
    <message>
        <source>{target} from {cards}</source>
        <translation>{target} avec {cards}</translation>
    </message>
    <message>
        <source>“Countdown” on their backs</source>
        <translation>« Countdown » au dos</translation>
    </message>
</context>
<context>
    <name>rule_editor</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>A child who plays a grown-up gets extra letters or points.</source>
        <translation>Un enfant qui joue contre un adulte a des lettres ou des points cadeau.</translation>
    </message>
    <message>
        <source>Add a round: {kind}</source>
        <translation>Ajouter une manche : {kind}</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>Anglais américain</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Toute longueur</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Comme dans la boîte</translation>
    </message>
    <message>
        <source>Back to the main rules</source>
        <translation>Règles principales</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Anglais britannique</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Changed to suit the language: {rules}.</source>
        <translation>Adapté à la langue : {rules}.</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Choisir un autre nom</translation>
    </message>
    <message>
        <source>Clock: {time}</source>
        <translation>Chrono : {time}</translation>
    </message>
    <message numerus="yes">
        <source>Consonant pile: %n card(s)</source>
        <translation>
            <numerusform>Pile de consonnes : %n carte</numerusform>
            <numerusform>Pile de consonnes : %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Énigme</translation>
    </message>
    <message numerus="yes">
        <source>Countdown has %n round(s). Crashword is a race to {points}.</source>
        <translation>
            <numerusform>Countdown a %n manche. Crashword est une course jusqu’à {points}.</numerusform>
            <numerusform>Countdown a %n manches. Crashword est une course jusqu’à {points}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary: {dictionary}. Only the words change.</source>
        <translation>Dictionnaire : {dictionary}. Seuls les mots changent.</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Dé {number}</translation>
    </message>
    <message>
        <source>Die {number}: {short} missing</source>
        <translation>Dé {number} : encore {short}</translation>
    </message>
    <message>
        <source>Drag a card to move it. Keys: L (letters), N (numbers) and C (conundrum) add one, Space changes it, Delete removes it, Shift and an arrow move it.</source>
        <translation>Fais glisser une carte pour la déplacer. Touches : L (lettres), N (nombres) et C (énigme) en ajoutent une, Espace la change, Suppr la retire, Maj et une flèche la déplacent.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>Every good answer</source>
        <translation>Toute bonne réponse</translation>
    </message>
    <message>
        <source>Export house rules</source>
        <translation>Exporter les règles maison</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Fair game</source>
        <translation>Chances égales</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complète</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Allemand</translation>
    </message>
    <message>
        <source>Give these rules a name, to choose them again another day.</source>
        <translation>Donne un nom à ces règles pour les retrouver un autre jour.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>House rules (*.toml *.txt *.csv)</source>
        <translation>Règles maison (*.toml *.txt *.csv)</translation>
    </message>
    <message>
        <source>House rules (*.toml)</source>
        <translation>Règles maison (*.toml)</translation>
    </message>
    <message>
        <source>Import house rules</source>
        <translation>Importer des règles maison</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>In Countdown a short word still scores, so nobody goes without.</source>
        <translation>À Countdown, un mot court marque aussi : chacun a des points.</translation>
    </message>
    <message>
        <source>In Countdown only the longest word, or the closest number, scores.</source>
        <translation>À Countdown, seul le mot le plus long, ou le nombre le plus proche, marque.</translation>
    </message>
    <message>
        <source>In the box: {value}</source>
        <translation>Dans la boîte : {value}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Left as you had it: {rules}.</source>
        <translation>Laissé tel quel : {rules}.</translation>
    </message>
    <message>
        <source>Length of a game</source>
        <translation>Durée d’une partie</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Plus de règles</translation>
    </message>
    <message numerus="yes">
        <source>More rules (%n changed)</source>
        <translation>
            <numerusform>Plus de règles (%n changée)</numerusform>
            <numerusform>Plus de règles (%n changées)</numerusform>
        </translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <comment>the name of the family's house rules</comment>
        <translation>Nos règles à nous</translation>
    </message>
    <message>
        <source>Our rules {number}</source>
        <translation>Nos règles {number}</translation>
    </message>
    <message>
        <source>Parts of the games</source>
        <translation>Parties des jeux</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove “{name}” from this computer?</source>
        <translation>Retirer « {name} » de cet ordinateur ?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Reset all to the box</source>
        <translation>Tout rétablir</translation>
    </message>
    <message>
        <source>Reset: {rule}</source>
        <translation>Rétablir : {rule}</translation>
    </message>
    <message>
        <source>Round {number}: {kind}</source>
        <translation>Manche {number} : {kind}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Same as the clock</source>
        <translation>Comme le chrono</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Seconds on the clock</source>
        <translation>Secondes au chrono</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Spell checker: {name}</source>
        <translation>Correcteur : {name}</translation>
    </message>
    <message>
        <source>Standard pack</source>
        <translation>Paquet standard</translation>
    </message>
    <message>
        <source>Tap a face and type a letter, or {star} for a star, {hand} for a hand, {skull} for a skull.</source>
        <translation>Clique sur une face et tape une lettre, ou {star} pour une étoile, {hand} pour une main, {skull} pour un crâne.</translation>
    </message>
    <message>
        <source>The best answer</source>
        <translation>La meilleure réponse</translation>
    </message>
    <message>
        <source>The box does not say, so this is the app’s choice</source>
        <translation>La boîte ne le dit pas : c’est le choix de l’appli</translation>
    </message>
    <message>
        <source>The box does not say. Usually: {value}</source>
        <translation>La boîte ne le dit pas. D’habitude : {value}</translation>
    </message>
    <message>
        <source>The game in play keeps the rules it began with. Changes are for the next game.</source>
        <translation>La partie en cours garde ses règles. Les changements valent pour la prochaine.</translation>
    </message>
    <message>
        <source>The standard conundrums are in English.</source>
        <translation>Les énigmes standard sont en anglais.</translation>
    </message>
    <message>
        <source>Think for as long as you like, and say when you are ready.</source>
        <translation>Réfléchis autant que tu veux, et dis quand tu as fini.</translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation>Les jeter</translation>
    </message>
    <message numerus="yes">
        <source>Vowel pile: %n card(s)</source>
        <translation>
            <numerusform>Pile de voyelles : %n carte</numerusform>
            <numerusform>Pile de voyelles : %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Weaker players get extra letters or points, so anyone may win.</source>
        <translation>Les moins forts ont des lettres ou des points cadeau : chacun peut gagner.</translation>
    </message>
    <message>
        <source>When a child plays</source>
        <translation>Si un enfant joue</translation>
    </message>
    <message>
        <source>Who scores</source>
        <translation>Qui marque</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) to find your answer.</source>
        <translation>
            <numerusform>Tu as %n seconde pour trouver ta réponse.</numerusform>
            <numerusform>Tu as %n secondes pour trouver ta réponse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your own rules cannot be kept.</source>
        <translation>Impossible de garder tes règles.</translation>
    </message>
    <message>
        <source>Your rules are kept in the list as “{name}”.</source>
        <translation>Tes règles sont gardées dans la liste sous le nom « {name} ».</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} à {high}</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (d’origine)</translation>
    </message>
    <message>
        <source>{name} (not on this computer)</source>
        <translation>{name} (pas sur cet ordinateur)</translation>
    </message>
    <message>
        <source>{round}: {time}</source>
        <translation>{round} : {time}</translation>
    </message>
    <message numerus="yes">
        <source>● %n change(s)</source>
        <translation>
            <numerusform>● %n changement</numerusform>
            <numerusform>● %n changements</numerusform>
        </translation>
    </message>
    <message>
        <source>● Changed</source>
        <translation>● Modifié</translation>
    </message>
    <message>
        <source>● Changed from: {value}</source>
        <translation>● Modifié, c’était : {value}</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>An AI model translated the French, German and Spanish. To play with words in another language, choose its dictionary in the house rules.</source>
        <translation>Un modèle d’IA a traduit le français, l’allemand et l’espagnol. Pour jouer avec les mots d’une autre langue, choisis son dictionnaire dans les règles maison.</translation>
    </message>
    <message>
        <source>Explain each kind of round again</source>
        <translation>Réexpliquer chaque type de manche</translation>
    </message>
    <message>
        <source>Hello! I will read the game aloud.</source>
        <translation>Bonjour ! Je vais lire le jeu à voix haute.</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Show Dictionary Corner after each round</source>
        <translation>Montrer le Coin du dico après chaque manche</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silence</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>Comme cet ordinateur</translation>
    </message>
    <message>
        <source>This computer has no English voice.</source>
        <comment>name your own language</comment>
        <translation>Cet ordinateur n’a pas de voix française.</translation>
    </message>
    <message>
        <source>This computer has no voice. Add one in its speech settings.</source>
        <translation>Cet ordinateur n’a pas de voix. Ajoutes-en une dans ses réglages vocaux.</translation>
    </message>
    <message>
        <source>This computer has no voice. Install speech-dispatcher and espeak-ng.</source>
        <translation>Cet ordinateur n’a pas de voix. Installe speech-dispatcher et espeak-ng.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tic-tac</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>While the clock runs</source>
        <translation>Pendant le chrono</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message numerus="yes">
        <source>%n extra letter(s) a round</source>
        <translation>
            <numerusform>%n lettre cadeau par manche</numerusform>
            <numerusform>%n lettres cadeau par manche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) a word</source>
        <translation>
            <numerusform>%n point cadeau par mot</numerusform>
            <numerusform>%n points cadeau par mot</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) get help, so that anyone can win.</source>
        <translation>
            <numerusform>%n joueur a de l’aide : chacun peut gagner.</numerusform>
            <numerusform>%n joueurs ont de l’aide : chacun peut gagner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>A child</source>
        <translation>Enfant</translation>
    </message>
    <message>
        <source>A child has hints, and gets help in games with grown-ups, so that anyone can win.</source>
        <translation>Un enfant a des indices, et de l’aide contre les adultes : chacun peut gagner.</translation>
    </message>
    <message>
        <source>A grown-up</source>
        <translation>Adulte</translation>
    </message>
    <message>
        <source>A larger head start</source>
        <translation>Plus d’avance</translation>
    </message>
    <message>
        <source>A smaller head start</source>
        <translation>Moins d’avance</translation>
    </message>
    <message>
        <source>Add a new person, a guest or a computer.</source>
        <translation>Ajoute une nouvelle personne, un invité ou un ordinateur.</translation>
    </message>
    <message>
        <source>After the clock, you pass the laptop round and each type your answer in secret.</source>
        <translation>Après le chrono, on se passe l’ordinateur, et chacun tape sa réponse en secret.</translation>
    </message>
    <message>
        <source>An extra wild every turn</source>
        <translation>Un joker de plus à chaque tour</translation>
    </message>
    <message>
        <source>Another key: {key}</source>
        <translation>Autre touche : {key}</translation>
    </message>
    <message>
        <source>Another key…</source>
        <translation>Autre touche…</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Comme la boîte</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Buzzer key</source>
        <translation>Buzzer</translation>
    </message>
    <message>
        <source>Change the help…</source>
        <translation>Changer l’aide…</translation>
    </message>
    <message>
        <source>Choose a digit or a sign.</source>
        <translation>Choisis un chiffre ou un signe.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Every good answer scores</source>
        <translation>Toute bonne réponse marque</translation>
    </message>
    <message>
        <source>Everyone needs a pencil and a score sheet, or any scrap of paper.</source>
        <translation>Il faut à chacun un crayon et une feuille de score, ou un bout de papier.</translation>
    </message>
    <message>
        <source>Everyone needs to reach their key: it shouts CRASH. A joker die picks who starts.</source>
        <translation>Tout le monde doit atteindre sa touche : elle crie CRASH. Un dé de couleur désigne qui commence.</translation>
    </message>
    <message>
        <source>Fair game</source>
        <translation>Chances égales</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Head start, in points</source>
        <translation>Avance, en points</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n point(s)</source>
        <translation>
            <numerusform>Avance : %n point</numerusform>
            <numerusform>Avance : %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Hints: a first letter, or a first step</source>
        <translation>Indices : première lettre ou première étape</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation>Son niveau</translation>
    </message>
    <message>
        <source>In order: {names}. Tap a card to join or leave. Press your key to try it.</source>
        <translation>Dans l’ordre : {names}. Clique sur une carte pour jouer ou non. Essaie ta touche.</translation>
    </message>
    <message>
        <source>It takes two to play. Tap someone, or add a guest or a computer.</source>
        <translation>Il faut être deux. Clique sur quelqu’un, ou ajoute un invité ou un ordinateur.</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Je joue</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Junior</translation>
    </message>
    <message>
        <source>More kinds of help…</source>
        <translation>Autres aides…</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Nouvelle personne</translation>
    </message>
    <message>
        <source>No children</source>
        <translation>Pas d’enfants</translation>
    </message>
    <message>
        <source>No penalties</source>
        <translation>Pas de pénalités</translation>
    </message>
    <message>
        <source>No, keep ours</source>
        <translation>Non, garder</translation>
    </message>
    <message>
        <source>Off. Turn it on to help whoever needs it, so that anyone can win.</source>
        <translation>Non. Active-les pour aider qui en a besoin : chacun peut gagner.</translation>
    </message>
    <message>
        <source>On. It learns from your games who needs help.</source>
        <translation>Oui. Tes parties montrent qui a besoin d’aide.</translation>
    </message>
    <message>
        <source>Only a guest</source>
        <translation>Juste de passage</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Jouer en solo</translation>
    </message>
    <message>
        <source>Play with English words?</source>
        <translation>Jouer avec des mots anglais ?</translation>
    </message>
    <message>
        <source>Play with French words?</source>
        <translation>Jouer avec des mots français ?</translation>
    </message>
    <message>
        <source>Play with German words?</source>
        <translation>Jouer avec des mots allemands ?</translation>
    </message>
    <message>
        <source>Play with Spanish words?</source>
        <translation>Jouer avec des mots espagnols ?</translation>
    </message>
    <message>
        <source>Playing: {names}</source>
        <translation>En jeu : {names}</translation>
    </message>
    <message>
        <source>Press it now</source>
        <translation>Appuie dessus</translation>
    </message>
    <message>
        <source>Press the key that you want: a digit or a sign. Esc keeps the old one.</source>
        <translation>Appuie sur la touche que tu veux : un chiffre ou un signe. Échap garde l’ancienne.</translation>
    </message>
    <message>
        <source>Print score sheets</source>
        <translation>Imprimer des feuilles</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Remember this guest</source>
        <translation>Retenir cette personne</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove {name} from the people here? Their games stay in the history.</source>
        <translation>Retirer {name} de cette liste ? Ses parties restent dans l’historique.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Tap each child.</source>
        <translation>Clique sur chaque enfant.</translation>
    </message>
    <message>
        <source>Tap people in the order that they sit. Press your key to try it.</source>
        <translation>Clique sur les personnes dans l’ordre des places. Appuie sur ta touche pour l’essayer.</translation>
    </message>
    <message numerus="yes">
        <source>Tap people in the order that they sit: %n so far. The arrows show more.</source>
        <translation>
            <numerusform>Clique sur les personnes dans l’ordre des places : déjà %n. Les flèches en montrent d’autres.</numerusform>
            <numerusform>Clique sur les personnes dans l’ordre des places : déjà %n. Les flèches en montrent d’autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap whoever is playing.</source>
        <translation>Clique sur ceux qui jouent.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>That is everyone</source>
        <translation>Tout le monde est là</translation>
    </message>
    <message>
        <source>That is {name}’s key.</source>
        <translation>{name} a déjà cette touche.</translation>
    </message>
    <message>
        <source>The dictionary, the cards, the dice and the conundrums all change. House rules can undo it.</source>
        <translation>Le dictionnaire, les cartes, les dés et les énigmes changent. Les règles maison permettent de revenir en arrière.</translation>
    </message>
    <message>
        <source>The next game starts with this help. After that it follows how everyone plays.</source>
        <translation>La prochaine partie commence avec cette aide. Ensuite, elle suit le jeu de chacun.</translation>
    </message>
    <message>
        <source>The right mouse button</source>
        <translation>Le bouton droit de la souris</translation>
    </message>
    <message>
        <source>This game does not have that token, so it will lend you another.</source>
        <translation>Ce jeu n’a pas ce symbole : il t’en prêtera un autre.</translation>
    </message>
    <message>
        <source>Token</source>
        <comment>a player's coloured shape</comment>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Type a name and pick a token. The laptop will remember you.</source>
        <translation>Tape un nom et choisis un symbole. L’ordinateur se souviendra de toi.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Comment t’appelles-tu ?</translation>
    </message>
    <message>
        <source>Who is a child?</source>
        <translation>Qui est un enfant ?</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>Qui d’autre ?</translation>
    </message>
    <message>
        <source>Who is playing {game}?</source>
        <translation>Qui joue à {game} ?</translation>
    </message>
    <message>
        <source>Yes, change</source>
        <translation>Oui, changer</translation>
    </message>
    <message>
        <source>Youngest begins</source>
        <translation>Plus jeune d’abord</translation>
    </message>
    <message>
        <source>against the best possible</source>
        <translation>contre le meilleur score</translation>
    </message>
    <message>
        <source>an extra letter in some rounds</source>
        <translation>parfois une lettre cadeau</translation>
    </message>
    <message>
        <source>an extra point for some words</source>
        <translation>parfois un point cadeau</translation>
    </message>
    <message>
        <source>change anything</source>
        <comment>under the button for house rules</comment>
        <translation>tout changer</translation>
    </message>
    <message>
        <source>child</source>
        <translation>enfant</translation>
    </message>
    <message>
        <source>easier puzzles</source>
        <translation>plus facile</translation>
    </message>
    <message>
        <source>first to {score}</source>
        <translation>jusqu’à {score}</translation>
    </message>
    <message>
        <source>grown-up</source>
        <translation>adulte</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>invité</translation>
    </message>
    <message>
        <source>hints, a head start and more</source>
        <translation>indices, avance et plus</translation>
    </message>
    <message>
        <source>level {number}: {level}</source>
        <translation>niveau {number} : {level}</translation>
    </message>
    <message>
        <source>no extra letters</source>
        <translation>zéro lettre cadeau</translation>
    </message>
    <message>
        <source>no extra points</source>
        <translation>zéro point cadeau</translation>
    </message>
    <message>
        <source>no penalties</source>
        <translation>sans pénalités</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>ne joue pas</translation>
    </message>
    <message>
        <source>not remembered</source>
        <translation>nom non retenu</translation>
    </message>
    <message>
        <source>of a class or a family</source>
        <translation>classe ou famille</translation>
    </message>
    <message>
        <source>team</source>
        <translation>équipe</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>youngest</source>
        <translation>plus jeune</translation>
    </message>
    <message>
        <source>{fewest} or {most} extra letters a round</source>
        <translation>{fewest} ou {most} lettres cadeau par manche</translation>
    </message>
    <message>
        <source>{fewest} or {most} extra points a word</source>
        <translation>{fewest} ou {most} points cadeau par mot</translation>
    </message>
    <message>
        <source>{names} get help, so that anyone can win.</source>
        <translation>{names} ont de l’aide : chacun peut gagner.</translation>
    </message>
    <message>
        <source>{name} gets {extra}.</source>
        <translation>{name} a {extra}.</translation>
    </message>
    <message>
        <source>{name} has that key, so you will swap.</source>
        <translation>{name} a cette touche : ce sera un échange.</translation>
    </message>
    <message>
        <source>{name} has that token, so you will swap.</source>
        <translation>{name} a ce symbole : ce sera un échange.</translation>
    </message>
</context>
<context>
    <name>starter</name>
    <message>
        <source>Any card</source>
        <comment>a conundrum of any difficulty</comment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Checked so far</source>
        <translation>Déjà vérifié</translation>
    </message>
    <message>
        <source>Class picks</source>
        <comment>the pupils pick the cards</comment>
        <translation>Par la classe</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Tirage…</translation>
    </message>
    <message>
        <source>Enter cards</source>
        <translation>Saisir</translation>
    </message>
    <message>
        <source>Enter the cards first. After the clock, you can check answers.</source>
        <translation>Saisis d’abord les cartes. Après le chrono, tu pourras vérifier les réponses.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Voir les réponses</translation>
    </message>
    <message>
        <source>Type or tap anyone’s answer, to check it against the board.</source>
        <translation>Tape une réponse, ou clique sur les cartes, pour la vérifier.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), the same as last place</source>
        <translation>
            <numerusform>%n point, comme la dernière place</numerusform>
            <numerusform>%n points, comme la dernière place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>encore %n seconde</numerusform>
            <numerusform>encore %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>A newcomer plays from the next round or turn.</source>
        <translation>Qui arrive joue dès la prochaine manche ou le prochain tour.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Allow {word}</source>
        <translation>Accepter {word}</translation>
    </message>
    <message>
        <source>Always allow {word}</source>
        <translation>Toujours accepter {word}</translation>
    </message>
    <message>
        <source>Buzz</source>
        <comment>what a seat's key does; one short word</comment>
        <translation>Buzzer</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>a seat's key calls a longer word; one short word</comment>
        <translation>Annoncer</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Change a ruling</source>
        <translation>Accepter/refuser</translation>
    </message>
    <message>
        <source>Clock switch: on</source>
        <translation>Interrupteur du chrono : marche</translation>
    </message>
    <message>
        <source>Clock switch: pause</source>
        <translation>Interrupteur du chrono : pause</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Computer {number}: {level}</source>
        <translation>Ordinateur {number} : {level}</translation>
    </message>
    <message>
        <source>Countdown Desktop: second window</source>
        <translation>Countdown Desktop : seconde fenêtre</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Nouveau tirage</translation>
    </message>
    <message>
        <source>Do not allow it</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Do not allow {word}</source>
        <translation>Refuser {word}</translation>
    </message>
    <message>
        <source>Empty space</source>
        <translation>Case vide</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carte face cachée</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Finir maintenant</translation>
    </message>
    <message>
        <source>Finish now, and name the winner so far?</source>
        <translation>Finir maintenant, et donner la victoire à qui est en tête ?</translation>
    </message>
    <message>
        <source>From now on, {name} gets {extra}</source>
        <translation>Désormais, {name} a {extra}</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>Give or take points</source>
        <translation>Donner ou retirer des points</translation>
    </message>
    <message>
        <source>Guessed it</source>
        <comment>what a seat's key does; very short</comment>
        <translation>Deviné</translation>
    </message>
    <message>
        <source>It’s mine</source>
        <comment>what a seat's key does; very short</comment>
        <translation>À moi</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoindre la partie</translation>
    </message>
    <message>
        <source>Keep this ruling on {word} for every game? You can change it in Options, under Words and conundrums.</source>
        <translation>Garder cette décision sur {word} pour toutes les parties ? Tu peux la changer dans Options, sous « Mots et énigmes ».</translation>
    </message>
    <message>
        <source>Meant {word}</source>
        <comment>a button: I meant this word, and mistyped it</comment>
        <translation>Plutôt {word}</translation>
    </message>
    <message>
        <source>More for {name}</source>
        <translation>Plus d’options pour {name}</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Plus de temps</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Never allow {word}</source>
        <translation>Toujours refuser {word}</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message>
        <source>ON</source>
        <translation>MARCHE</translation>
    </message>
    <message>
        <source>PAUSE</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Remember this person</source>
        <translation>Retenir cette personne</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Se reposer</translation>
    </message>
    <message>
        <source>Sits to the left of</source>
        <translation>S’assoit à gauche de</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Une nouvelle personne</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Commence avec</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The game will show here</source>
        <translation>La partie s’affichera ici</translation>
    </message>
    <message>
        <source>The help has been changed</source>
        <translation>L’aide a été changée</translation>
    </message>
    <message>
        <source>The new help starts now, or after this clock if one is running. Undo takes it back.</source>
        <translation>La nouvelle aide commence maintenant, ou après le chrono s’il tourne. Annuler la retire.</translation>
    </message>
    <message>
        <source>The score sheet shows these points, and Undo takes them back.</source>
        <translation>La feuille de score montre ces points, et Annuler les reprend.</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. You can play on.</source>
        <translation>Cette partie n’est pas enregistrée : {cause}. Tu peux continuer.</translation>
    </message>
    <message>
        <source>This is a child</source>
        <translation>C’est un enfant</translation>
    </message>
    <message>
        <source>Throw this puzzle away and deal a new one?</source>
        <translation>Jeter ce tirage et en faire un nouveau ?</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>a word you never allow</source>
        <translation>un mot toujours refusé</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>joins soon</source>
        <translation>arrive bientôt</translation>
    </message>
    <message>
        <source>sits out next</source>
        <translation>va se reposer</translation>
    </message>
    <message>
        <source>sitting out</source>
        <translation>au repos</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>{card}, used</source>
        <translation>{card}, déjà prise</translation>
    </message>
    <message>
        <source>{name} has {total}</source>
        <comment>a seat's score, read aloud</comment>
        <translation>{name} a {total}</translation>
    </message>
    <message numerus="yes">
        <source>{name} is given %n point(s)</source>
        <translation>
            <numerusform>{name} reçoit %n point</numerusform>
            <numerusform>{name} reçoit %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} loses %n point(s)</source>
        <translation>
            <numerusform>{name} perd %n point</numerusform>
            <numerusform>{name} perd %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} sits out</source>
        <translation>{name} se repose</translation>
    </message>
    <message>
        <source>{name} take the lead!</source>
        <comment>a team</comment>
        <translation>{name} prennent la tête !</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} prend la tête !</translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n point(s)</source>
        <translation>
            <numerusform>{name} : %n point</numerusform>
            <numerusform>{name} : %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s longest word yet: {word}!</source>
        <translation>{name} bat son record de longueur : {word} !</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <comment>it: the dictionary, which has these similar words</comment>
        <translation>{reason} ; il contient {words}</translation>
    </message>
</context>
<context>
    <name>words_dialog</name>
    <message>
        <source>A text file or a spreadsheet of words, or words that you have copied. The list takes the place of the dictionary, so only its words count.</source>
        <translation>Un fichier texte ou un tableur de mots, ou des mots que tu as copiés. La liste remplace le dictionnaire : seuls ses mots comptent.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>Ajouter les tiens</translation>
    </message>
    <message>
        <source>After an import, its report shows here.</source>
        <translation>Après un import, son rapport s’affiche ici.</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Toujours acceptés</translation>
    </message>
    <message>
        <source>Conundrum packs</source>
        <translation>Paquets d’énigmes</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Dictionnaires</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Getting the dictionary ready. This is done only once…</source>
        <translation>Préparation du dictionnaire. Cela ne se fait qu’une fois…</translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation>Importer un paquet…</translation>
    </message>
    <message>
        <source>Import a word list…</source>
        <translation>Importer une liste…</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>Import de {name}…</translation>
    </message>
    <message>
        <source>In English or another language</source>
        <translation>En anglais ou dans une autre langue</translation>
    </message>
    <message>
        <source>Keep words with capitals</source>
        <translation>Garder les mots à majuscules</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Langue des mots</translation>
    </message>
    <message>
        <source>Make conundrums of this week’s spellings, or of any words of {fewest} to {most} letters. Each can have a clue. The app scrambles them for you.</source>
        <translation>Fais des énigmes avec les mots de la semaine, ou tout mot de {fewest} à {most} lettres. Chacune peut avoir une devinette. L’appli les mélange pour toi.</translation>
    </message>
    <message>
        <source>My pack {number}</source>
        <translation>Mon paquet {number}</translation>
    </message>
    <message>
        <source>Never allowed</source>
        <translation>Toujours refusés</translation>
    </message>
    <message>
        <source>New games will use “{name}”.</source>
        <translation>Les nouvelles parties utiliseront « {name} ».</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>Pasted list {number}</source>
        <translation>Liste collée {number}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message numerus="yes">
        <source>Saved “{name}”, with %n card(s).</source>
        <translation>
            <numerusform>« {name} » est enregistré, avec %n carte.</numerusform>
            <numerusform>« {name} » est enregistré, avec %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scrambling…</source>
        <translation>Mélange…</translation>
    </message>
    <message>
        <source>These words overrule the dictionary, in both games, from now on.</source>
        <translation>Ces mots passent désormais avant le dictionnaire, dans les deux jeux.</translation>
    </message>
    <message>
        <source>Type a new pack…</source>
        <translation>Taper un paquet…</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Tape un mot</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Words and conundrums</source>
        <translation>Mots et énigmes</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Tes propres mots</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more line(s)</source>
        <translation>
            <numerusform>…et %n autre ligne</numerusform>
            <numerusform>…et %n autres lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ In use: {name}</source>
        <translation>✓ Utilisé : {name}</translation>
    </message>
</context>
</TS>
