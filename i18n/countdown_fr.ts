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
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>This is free software under the MIT licence. The word lists come from SCOWL, by Kevin Atkinson and others. It uses Qt and PySide6 (LGPL 3), pyenchant (LGPL 2.1), appdirs and filelock (MIT) and msgspec (BSD).</source>
        <translation>Ceci est un logiciel libre sous licence MIT. Les listes de mots viennent de SCOWL, de Kevin Atkinson et d’autres. Il utilise Qt et PySide6 (LGPL 3), pyenchant (LGPL 2.1), appdirs et filelock (MIT) et msgspec (BSD).</translation>
    </message>
    <message>
        <source>We are not affiliated with the makers of Countdown or Crashword, or with the television programme. The names belong to their owners.</source>
        <translation>Nous n’avons aucun lien avec les éditeurs de Countdown ou de Crashword, ni avec l’émission de télévision. Ces noms appartiennent à leurs propriétaires.</translation>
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
        <source>Dictionary Corner: {news}</source>
        <translation>Coin du dico : {news}</translation>
    </message>
    <message>
        <source>It is on a card.</source>
        <translation>C’est sur une carte.</translation>
    </message>
    <message>
        <source>Look up its meaning</source>
        <translation>Chercher son sens</translation>
    </message>
    <message>
        <source>everyday word</source>
        <translation>mot courant</translation>
    </message>
    <message>
        <source>no word could be made</source>
        <translation>aucun mot possible</translation>
    </message>
    <message numerus="yes">
        <source>the longest had %n letter(s)</source>
        <translation>
            <numerusform>le plus long avait %n lettre</numerusform>
            <numerusform>le plus long avait %n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>the simplest way to {value}</source>
        <translation>le plus simple pour faire {value}</translation>
    </message>
    <message>
        <source>the target cannot be reached; the closest is {value}</source>
        <translation>cible impossible ; le plus proche est {value}</translation>
    </message>
    <message>
        <source>{percent}% of the maximum</source>
        <translation>{percent} % du maximum</translation>
    </message>
</context>
<context>
    <name>countdown</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>encore %n carte</numerusform>
            <numerusform>encore %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n discard(s)</source>
        <translation>
            <numerusform>%n défaussée</numerusform>
            <numerusform>%n défaussées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) score</source>
        <translation>
            <numerusform>%n joueur marque</numerusform>
            <numerusform>%n joueurs marquent</numerusform>
        </translation>
    </message>
    <message>
        <source>* ruling</source>
        <translation>* décision</translation>
    </message>
    <message>
        <source>Amend an answer</source>
        <translation>Corriger une réponse</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Buzz when you see the word</source>
        <translation>Buzze dès que tu vois le mot</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Check the answers</source>
        <translation>Vérifier les réponses</translation>
    </message>
    <message>
        <source>Checked on paper</source>
        <translation>Vérifié sur papier</translation>
    </message>
    <message>
        <source>Consonant</source>
        <translation>Consonne</translation>
    </message>
    <message>
        <source>Copy them from the television, or from the cards in the box.</source>
        <translation>Recopie celles de la télévision, ou les cartes de la boîte.</translation>
    </message>
    <message>
        <source>Dictionary Corner: these cards cannot make {number}</source>
        <translation>Coin du dico : ces cartes ne peuvent pas faire {number}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Enter cards by hand</source>
        <translation>Saisir les cartes</translation>
    </message>
    <message>
        <source>Enter goes to the next row  ·  Rows may stay empty  ·  Ctrl+Enter sends them all</source>
        <translation>Entrée : ligne suivante  ·  Une ligne peut rester vide  ·  Ctrl+Entrée envoie tout</translation>
    </message>
    <message>
        <source>Everyone else, look away</source>
        <translation>Les autres, ne regardez pas</translation>
    </message>
    <message>
        <source>Everyone has finished</source>
        <translation>Tout le monde a fini</translation>
    </message>
    <message>
        <source>Find the longest word you can</source>
        <translation>Trouve le mot le plus long</translation>
    </message>
    <message>
        <source>Find the nine-letter word</source>
        <translation>Trouve le mot de neuf lettres</translation>
    </message>
    <message>
        <source>Fingers on your keys!</source>
        <translation>Le doigt sur la touche !</translation>
    </message>
    <message>
        <source>Finish early? There is time for one last conundrum.</source>
        <translation>Finir plus tôt ? Il reste du temps pour une dernière énigme.</translation>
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
        <source>I went wrong</source>
        <translation>J’ai fait une erreur</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Leave it empty for no answer</source>
        <translation>Pas de réponse ? Laisse vide</translation>
    </message>
    <message>
        <source>Make the target from six cards with + − × ÷. You need not use them all. Closest wins.</source>
        <translation>Atteins la cible avec six cartes et + − × ÷. Pas besoin de toutes les utiliser. Le plus proche gagne.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message>
        <source>No peeking! {name} chooses the cards next</source>
        <translation>On ne regarde pas ! Ensuite, {name} choisit les cartes</translation>
    </message>
    <message>
        <source>Nobody got it</source>
        <translation>Personne n’a trouvé</translation>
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
        <source>Order of rounds</source>
        <translation>Ordre des manches</translation>
    </message>
    <message>
        <source>Paused. Carry on when everyone is ready</source>
        <translation>Pause. Reprenez quand tout le monde est prêt</translation>
    </message>
    <message>
        <source>Pencils ready!</source>
        <translation>À vos crayons !</translation>
    </message>
    <message>
        <source>Pick letters until the board is full. Then everyone hunts for the longest word. Each card can be used only once.</source>
        <translation>Choisis des lettres pour remplir le plateau. Puis tout le monde cherche le mot le plus long. Chaque carte ne sert qu’une fois.</translation>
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
        <source>Press your key, or click your name</source>
        <translation>Appuie sur ta touche ou clique sur ton nom</translation>
    </message>
    <message>
        <source>Read out your words, and type them in</source>
        <translation>Lisez vos mots, puis tapez-les</translation>
    </message>
    <message>
        <source>Remember your answer  ·  Space pauses the clock</source>
        <translation>Retenez votre réponse  ·  Espace met en pause</translation>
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
        <translation>Décision</translation>
    </message>
    <message>
        <source>Say what number you made, and type it in</source>
        <translation>Dites votre résultat, puis tapez-le</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Feuilles de score</translation>
    </message>
    <message>
        <source>Secret target</source>
        <translation>Cible secrète</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Qui a gagné ?</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>Valider la cible</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Lancer le chrono</translation>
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
        <source>Take back a step</source>
        <translation>Annuler l’étape</translation>
    </message>
    <message>
        <source>Tap a card first</source>
        <translation>Clique d’abord sur une carte</translation>
    </message>
    <message>
        <source>Tap a card, then a sign, then another card</source>
        <translation>Clique sur une carte, un signe, puis une autre carte</translation>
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
        <source>The computer gives its answer</source>
        <translation>L’ordinateur répond</translation>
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
        <source>The letters</source>
        <translation>Les lettres</translation>
    </message>
    <message>
        <source>The nine letters are one word, jumbled up. When you see it, press your key. A wrong answer puts you out of the round.</source>
        <translation>Les neuf lettres forment un mot mélangé. Dès que tu le vois, appuie sur ta touche. Si tu te trompes, la manche est finie pour toi.</translation>
    </message>
    <message>
        <source>The nine letters are one word, jumbled up. Write it down to score.</source>
        <translation>Les neuf lettres forment un mot mélangé. Écris-le pour marquer.</translation>
    </message>
    <message>
        <source>The six cards</source>
        <translation>Les six cartes</translation>
    </message>
    <message>
        <source>The table accepts it</source>
        <translation>La table l’accepte</translation>
    </message>
    <message>
        <source>The table strikes it</source>
        <translation>La table le refuse</translation>
    </message>
    <message>
        <source>The totals follow, and the sheet marks the change.</source>
        <translation>Les totaux suivent, et la feuille signale la correction.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>Retourner la carte</translation>
    </message>
    <message>
        <source>Type the word, or give up</source>
        <translation>Tape le mot ou abandonne</translation>
    </message>
    <message>
        <source>Type your answer  ·  Space pauses the clock</source>
        <translation>Tape ta réponse  ·  Espace met en pause</translation>
    </message>
    <message>
        <source>Type your answer, or press No answer</source>
        <translation>Tape ta réponse, ou choisis Pas de réponse</translation>
    </message>
    <message>
        <source>Vowel</source>
        <translation>Voyelle</translation>
    </message>
    <message>
        <source>Who buzzed?</source>
        <translation>Qui a buzzé ?</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Write on your sheets  ·  Space pauses the clock</source>
        <translation>Écrivez sur vos feuilles  ·  Espace met en pause</translation>
    </message>
    <message>
        <source>answers now</source>
        <translation>répond</translation>
    </message>
    <message numerus="yes">
        <source>at least %n more consonant(s)</source>
        <translation>
            <numerusform>encore %n consonne au moins</numerusform>
            <numerusform>encore %n consonnes au moins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n more vowel(s)</source>
        <translation>
            <numerusform>encore %n voyelle au moins</numerusform>
            <numerusform>encore %n voyelles au moins</numerusform>
        </translation>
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
        <source>head start {points}</source>
        <translation>avance {points}</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>pas de réponse</translation>
    </message>
    <message>
        <source>or type it, like (25 + 1) x 4</source>
        <translation>ou tape-le : (25 + 1) x 4</translation>
    </message>
    <message>
        <source>out of this round</source>
        <translation>hors de la manche</translation>
    </message>
    <message>
        <source>places</source>
        <translation>pose</translation>
    </message>
    <message>
        <source>shows working</source>
        <translation>montre son calcul</translation>
    </message>
    <message>
        <source>the target shows after the last card</source>
        <translation>la cible apparaît après la dernière carte</translation>
    </message>
    <message>
        <source>{names} score</source>
        <translation>{names} marquent</translation>
    </message>
    <message>
        <source>{name} has buzzed</source>
        <translation>{name} a buzzé</translation>
    </message>
    <message numerus="yes">
        <source>{name} has it! %n point(s)</source>
        <translation>
            <numerusform>{name} a trouvé ! %n point</numerusform>
            <numerusform>{name} a trouvé ! %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing letters</source>
        <translation>{name} choisit les lettres</translation>
    </message>
    <message>
        <source>{name} is out. Anyone else? Buzz!</source>
        <translation>Raté pour {name}. Quelqu’un d’autre ? Buzzez !</translation>
    </message>
    <message>
        <source>{name} is picking cards</source>
        <translation>{name} choisit les cartes</translation>
    </message>
    <message>
        <source>{name} is setting a secret target</source>
        <translation>{name} choisit une cible secrète</translation>
    </message>
    <message>
        <source>{name} places the cards</source>
        <translation>{name} pose les cartes</translation>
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
    <message numerus="yes">
        <source>{name}, pick %n card(s)</source>
        <translation>
            <numerusform>{name}, choisis %n carte</numerusform>
            <numerusform>{name}, choisis %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, show how you made {number}</source>
        <translation>{name}, montre comment tu as fait {number}</translation>
    </message>
    <message>
        <source>{name}, start the clock</source>
        <translation>{name}, lance le chrono</translation>
    </message>
    <message>
        <source>{name}, type a secret target from {low} to {high}</source>
        <translation>{name}, tape une cible secrète de {low} à {high}</translation>
    </message>
    <message>
        <source>{name}, type the number that you made</source>
        <translation>{name}, tape ton résultat</translation>
    </message>
    <message>
        <source>{name}, type the word!</source>
        <translation>{name}, tape le mot !</translation>
    </message>
    <message>
        <source>{name}, type your word</source>
        <translation>{name}, tape ton mot</translation>
    </message>
    <message>
        <source>{name}, vowel or consonant?</source>
        <translation>{name}, voyelle ou consonne ?</translation>
    </message>
    <message>
        <source>{name}’s score sheet</source>
        <translation>Feuille de score : {name}</translation>
    </message>
    <message>
        <source>† amended</source>
        <translation>† corrigé</translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokers</numerusform>
        </translation>
    </message>
    <message>
        <source>Act out any word, without a sound. The first to guess it scores its vowels, and the mimer scores its consonants.</source>
        <translation>Mime un mot, sans un bruit. Qui le devine en premier marque ses voyelles, et qui mime marque ses consonnes.</translation>
    </message>
    <message>
        <source>Any real word will do. Everyone else, look away!</source>
        <translation>N’importe quel vrai mot. Les autres, ne regardez pas !</translation>
    </message>
    <message>
        <source>CRASH!</source>
        <translation>CRASH !</translation>
    </message>
    <message>
        <source>CRASH: key {key}</source>
        <translation>CRASH : touche {key}</translation>
    </message>
    <message>
        <source>Call out how long your word is, and click that number: don’t type it. The highest call must spell it.</source>
        <translation>Annonce la longueur de ton mot et clique sur ce nombre, sans le taper. La plus haute annonce doit l’épeler.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Click the number or use the arrows: typing it shouts CRASH! Undo takes a call back</source>
        <translation>Clique sur le nombre ou utilise les flèches : le taper crie CRASH ! Annuler retire une annonce</translation>
    </message>
    <message>
        <source>Click who guessed it, or use the arrows and Enter</source>
        <translation>Clique sur qui a deviné, ou utilise les flèches et Entrée</translation>
    </message>
    <message>
        <source>Delete a letter</source>
        <translation>Effacer une lettre</translation>
    </message>
    <message>
        <source>Did someone guess it just before the bell?</source>
        <translation>Quelqu’un a deviné juste avant la sonnerie ?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Done  +{points}</source>
        <translation>Fini  +{points}</translation>
    </message>
    <message>
        <source>Each joker of your colour is a wild: any letter you like</source>
        <translation>Chaque dé de ta couleur est un joker : la lettre de ton choix</translation>
    </message>
    <message>
        <source>Fingers on your keys!</source>
        <translation>Le doigt sur la touche !</translation>
    </message>
    <message>
        <source>First to {score}</source>
        <translation>Objectif : {score}</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Hand! {name}, choose a word to mime</source>
        <translation>Main ! {name}, choisis un mot à mimer</translation>
    </message>
    <message>
        <source>Hidden die</source>
        <translation>Dé caché</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Maintenir pour voir</translation>
    </message>
    <message>
        <source>Hold {key} to see your word, while the others look away</source>
        <translation>Maintiens {key} pour voir ton mot, sans que les autres regardent</translation>
    </message>
    <message>
        <source>Is {word} a word? The table decides</source>
        <translation>{word} existe-t-il ? La table décide</translation>
    </message>
    <message>
        <source>It must come from the dice and wilds. Everyone else, look away!</source>
        <translation>Il doit venir des dés et des jokers. Les autres, ne regardez pas !</translation>
    </message>
    <message>
        <source>Joker die, not yet rolled</source>
        <translation>Dé de couleur, pas encore lancé</translation>
    </message>
    <message>
        <source>Joker: {colour}</source>
        <translation>Dé de couleur : {colour}</translation>
    </message>
    <message>
        <source>Make a word first, or give up</source>
        <translation>Forme d’abord un mot, ou abandonne</translation>
    </message>
    <message>
        <source>Make one word from the dice and wilds: each letter is a point. Whenever a skull shows, the first to press their key steals the turn.</source>
        <translation>Forme un mot avec les dés et les jokers : un point par lettre. Si un crâne sort, qui appuie en premier sur sa touche vole le tour.</translation>
    </message>
    <message>
        <source>No more calls</source>
        <translation>Fin des annonces</translation>
    </message>
    <message>
        <source>No skull! {name} is silenced</source>
        <translation>Pas de crâne ! {name} doit se taire</translation>
    </message>
    <message>
        <source>No {colour}, so no wild for {name}</source>
        <translation>Pas de {colour} : pas de joker pour {name}</translation>
    </message>
    <message>
        <source>Not a word</source>
        <translation>Pas un mot</translation>
    </message>
    <message>
        <source>Oops! {points}</source>
        <translation>Oups ! {points}</translation>
    </message>
    <message>
        <source>Paused. Carry on when everyone is ready</source>
        <translation>Pause. Reprenez quand tout le monde est prêt</translation>
    </message>
    <message>
        <source>Record a call</source>
        <translation>Noter une annonce</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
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
        <source>Space pauses the timer</source>
        <translation>Espace met en pause</translation>
    </message>
    <message>
        <source>Star! Everyone, call your longest word’s length</source>
        <translation>Étoile ! Annoncez la longueur de votre meilleur mot</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Lancer le chrono</translation>
    </message>
    <message>
        <source>Suggest another</source>
        <translation>Une autre idée</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <translation>Une idée</translation>
    </message>
    <message>
        <source>That’s my word</source>
        <translation>C’est mon mot</translation>
    </message>
    <message>
        <source>The timer starts as the dice land</source>
        <translation>Le chrono part dès que les dés tombent</translation>
    </message>
    <message>
        <source>There is no word to suggest here</source>
        <translation>Aucun mot à proposer ici</translation>
    </message>
    <message>
        <source>Time! {name}, finish your word</source>
        <translation>Stop ! {name}, termine ton mot</translation>
    </message>
    <message>
        <source>Type a letter that is not on the dice, and a wild stands for it</source>
        <translation>Tape une lettre absente des dés : un joker la remplace</translation>
    </message>
    <message>
        <source>Type a word, or click the dice</source>
        <translation>Tape un mot ou clique sur les dés</translation>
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
        <source>Use it anyway</source>
        <translation>Le garder quand même</translation>
    </message>
    <message>
        <source>Wait for the bell</source>
        <translation>Attendre la sonnerie</translation>
    </message>
    <message>
        <source>Which letter is the wild? Click it or type it</source>
        <translation>Quelle lettre pour le joker ? Clique dessus ou tape-la</translation>
    </message>
    <message>
        <source>Whoever’s colour comes up goes first</source>
        <translation>La couleur qui sort commence</translation>
    </message>
    <message>
        <source>Wilds</source>
        <translation>Jokers</translation>
    </message>
    <message>
        <source>Your secret word</source>
        <translation>Ton mot secret</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>main</translation>
    </message>
    <message>
        <source>silenced</source>
        <translation>doit se taire</translation>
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
        <source>{caller} calls {length}. Can anyone beat it?</source>
        <translation>{caller} annonce {length}. Qui dit mieux ?</translation>
    </message>
    <message>
        <source>{letter}, in the word</source>
        <translation>{letter}, dans le mot</translation>
    </message>
    <message>
        <source>{name} calls {length}</source>
        <translation>{name} annonce {length}</translation>
    </message>
    <message>
        <source>{name} goes first</source>
        <translation>{name} commence</translation>
    </message>
    <message>
        <source>{name} guessed it</source>
        <translation>{name} a deviné</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n wild(s)</source>
        <translation>
            <numerusform>{name} a %n joker</numerusform>
            <numerusform>{name} a %n jokers</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has another turn</source>
        <translation>{name} rejoue</translation>
    </message>
    <message>
        <source>{name} has called {length}</source>
        <translation>{name} a annoncé {length}</translation>
    </message>
    <message>
        <source>{name} is making a word</source>
        <translation>{name} forme un mot</translation>
    </message>
    <message>
        <source>{name} is miming. Who can guess it?</source>
        <translation>{name} mime. Qui va deviner ?</translation>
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
        <source>{name} spells a word of {length}</source>
        <translation>{name} épelle un mot de longueur {length}</translation>
    </message>
    <message>
        <source>{name} steals the turn!</source>
        <translation>{name} vole le tour !</translation>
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
        <source>{name}, spell your word of {length}</source>
        <translation>{name}, épelle ton mot de longueur {length}</translation>
    </message>
    <message>
        <source>{name}, start the timer and mime</source>
        <translation>{name}, lance le chrono et mime</translation>
    </message>
    <message>
        <source>{name}: ones peg at {value}</source>
        <translation>{name} : pion des unités sur {value}</translation>
    </message>
    <message>
        <source>{name}: tens peg at {value}</source>
        <translation>{name} : pion des dizaines sur {value}</translation>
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
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your game is safe. It is saved as {path}</source>
        <translation>Ta partie n’est pas perdue. Elle est enregistrée dans {path}</translation>
    </message>
</context>
<context>
    <name>history</name>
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
        <source>Chart the points</source>
        <translation>Courbe des points</translation>
    </message>
    <message>
        <source>Chart the share</source>
        <translation>Courbe en %</translation>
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
        <source>Export CSV</source>
        <translation>Exporter en CSV</translation>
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
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Revoir</translation>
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
        <source>No closer than {value}:  {working}</source>
        <translation>Pas plus près que {value} :  {working}</translation>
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
        <source>No round has been played yet.</source>
        <translation>Aucune manche n’a encore été jouée.</translation>
    </message>
    <message>
        <source>No share is known for these games.</source>
        <translation>Aucun pourcentage connu pour ces parties.</translation>
    </message>
    <message>
        <source>No word could be made.</source>
        <translation>Aucun mot n’était possible.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Pas terminée</translation>
    </message>
    <message>
        <source>Not known: the dictionary {name} is no longer on this computer.</source>
        <translation>On ne sait pas : le dictionnaire {name} n’est plus sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Of maximum</source>
        <translation>Du maximum</translation>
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
        <translation>Jouez une partie : vos victoires et vos meilleurs mots seront ici.</translation>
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
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Round {number}: {kind}</source>
        <translation>Manche {number} : {kind}</translation>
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
        <source>Separate {name} again</source>
        <translation>Séparer {name}</translation>
    </message>
    <message>
        <source>Share of the maximum (%)</source>
        <translation>Part du maximum (%)</translation>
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
        <source>Step through</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Target: {number}</source>
        <translation>Cible : {number}</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>La corbeille est vide</translation>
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
        <source>The race</source>
        <translation>La course</translation>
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
        <source>This turn is still being played, so its dice are hidden.</source>
        <translation>Ce tour est en cours : ses dés sont cachés.</translation>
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
        <source>What was possible</source>
        <translation>Ce qui était possible</translation>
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
        <source>amended</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt's pattern letters</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>joker</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day}, {time}</translation>
    </message>
    <message>
        <source>{first} to {last} of {count}</source>
        <translation>{first} à {last} sur {count}</translation>
    </message>
    <message>
        <source>{game}, from the first game to the latest: {figures}</source>
        <translation>{game}, de la première partie à la dernière : {figures}</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} est de retour.</translation>
    </message>
    <message>
        <source>{name}: points, game by game</source>
        <translation>{name} : points, partie par partie</translation>
    </message>
    <message>
        <source>{name}: share of the maximum, game by game</source>
        <translation>{name} : part du maximum, partie par partie</translation>
    </message>
    <message>
        <source>{name}: {half} half way, {total} at the end</source>
        <translation>{name} : {half} à mi-partie, {total} à la fin</translation>
    </message>
    <message>
        <source>{value} is on a card</source>
        <translation>{value} est sur une carte</translation>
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
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Dice, mimes and shouting, for 2 to 6</source>
        <translation>Dés, mimes et cris, 2 à 6 joueurs</translation>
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
        <source>Letters, numbers and a conundrum, for 2 to 12</source>
        <translation>Lettres, nombres et énigme, 2 à 12 joueurs</translation>
    </message>
    <message>
        <source>New Countdown</source>
        <translation>Jouer à Countdown</translation>
    </message>
    <message>
        <source>New Crashword</source>
        <translation>Jouer à Crashword</translation>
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
        <source>Same table, new game</source>
        <translation>Même table, nouvelle partie</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Two board games around one laptop</source>
        <translation>Deux jeux de société autour d’un ordinateur</translation>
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
        <source>Every round</source>
        <translation>À chaque manche</translation>
    </message>
    <message>
        <source>Every valid answer scores, not just the best</source>
        <translation>Toute réponse valable marque, pas seulement la meilleure</translation>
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
        <source>How many large cards may be picked</source>
        <translation>Combien de grands nombres on peut prendre</translation>
    </message>
    <message>
        <source>If the game is tied</source>
        <translation>En cas d’égalité</translation>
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
        <source>Points for a conundrum</source>
        <translation>Points pour une énigme</translation>
    </message>
    <message>
        <source>Points for each letter of a word that uses them all</source>
        <translation>Points par lettre d’un mot qui les utilise toutes</translation>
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
        <source>Seconds on the clock (0 for no clock)</source>
        <translation>Secondes au chrono (0 : sans chrono)</translation>
    </message>
    <message>
        <source>Seconds to enter an answer after claiming it</source>
        <translation>Secondes pour taper une réponse annoncée</translation>
    </message>
    <message>
        <source>Separately for each kind of round</source>
        <translation>Séparément par type de manche</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Partager la victoire</translation>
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
        <source>The app, at random</source>
        <translation>L’appli, au hasard</translation>
    </message>
    <message>
        <source>The app, so that it can always be reached</source>
        <translation>L’appli, toujours atteignable</translation>
    </message>
    <message>
        <source>The choice moves left</source>
        <translation>Le choix passe à gauche</translation>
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
        <source>The player who places the cards</source>
        <translation>La personne qui pose les cartes</translation>
    </message>
    <message>
        <source>The table may end the clock early</source>
        <translation>La table peut arrêter le chrono plus tôt</translation>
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
        <source>Working may use fractions</source>
        <translation>Les fractions sont permises</translation>
    </message>
    <message>
        <source>Write on paper, then read out</source>
        <translation>Écrire sur papier, puis lire</translation>
    </message>
</context>
<context>
    <name>how_to_play</name>
    <message>
        <source>A CRASH is false if no skull shows, even before the letter dice are rolled. You then cannot shout for this roll or the next.</source>
        <translation>Un CRASH est faux s’il n’y a pas de crâne, même avant le lancer des lettres. Tu ne peux alors plus crier à ce lancer ni au suivant.</translation>
    </message>
    <message>
        <source>A called skull beats a star, and a star beats a hand.</source>
        <translation>Un crâne repéré bat l’étoile, et l’étoile bat la main.</translation>
    </message>
    <message>
        <source>A failed call costs the same. If nobody calls, the roller pays. Scores stop at 0.</source>
        <translation>Une annonce ratée coûte autant. Sans annonce, qui a lancé paie. Le score s’arrête à 0.</translation>
    </message>
    <message>
        <source>A skull called after the bell is too late, but costs nothing.</source>
        <translation>Un crâne repéré après la sonnerie arrive trop tard, mais ne coûte rien.</translation>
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
        <source>After the clock, pass the laptop and type your answers in secret.</source>
        <translation>Après le chrono, passez-vous l’ordinateur et tapez vos réponses en secret.</translation>
    </message>
    <message>
        <source>Amend an answer</source>
        <translation>Corriger une réponse</translation>
    </message>
    <message>
        <source>Any real word of all nine letters is right.</source>
        <translation>Tout vrai mot avec les neuf lettres est juste.</translation>
    </message>
    <message numerus="yes">
        <source>At the bell you have %n second(s) to finish typing. Then your word stands as it is.</source>
        <translation>
            <numerusform>À la sonnerie, tu as %n seconde pour finir de taper. Puis ton mot compte tel quel.</numerusform>
            <numerusform>À la sonnerie, tu as %n secondes pour finir de taper. Puis ton mot compte tel quel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buzz, or shout CRASH</source>
        <translation>Buzzer ou crier CRASH</translation>
    </message>
    <message>
        <source>Call a vowel or a consonant</source>
        <translation>Demander une voyelle ou une consonne</translation>
    </message>
    <message numerus="yes">
        <source>Collect the most points in %n round(s).</source>
        <translation>
            <numerusform>Marque le plus de points en %n manche.</numerusform>
            <numerusform>Marque le plus de points en %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum (C)</source>
        <translation>Énigme (C)</translation>
    </message>
    <message>
        <source>Deal this puzzle anew</source>
        <translation>Refaire ce tirage</translation>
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
        <source>Everyone who is near enough scores.</source>
        <translation>Tous ceux qui sont assez près marquent.</translation>
    </message>
    <message>
        <source>Find one long word. No card can be in it twice.</source>
        <translation>Trouve un mot long. Aucune carte ne sert deux fois.</translation>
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
        <source>Get near the target with + − × ÷. No card can be used twice.</source>
        <translation>Approche-toi de la cible avec + − × ÷. Aucune carte ne sert deux fois.</translation>
    </message>
    <message>
        <source>Give more time to type an answer</source>
        <translation>Donner plus de temps pour taper</translation>
    </message>
    <message>
        <source>Hand: act out a word. Its consonants are your points; its vowels go to the guesser.</source>
        <translation>Main : mime un mot. Ses consonnes sont tes points ; ses voyelles vont à qui devine.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>If everyone is ready, you may stop early.</source>
        <translation>Si tout le monde est prêt, vous pouvez arrêter plus tôt.</translation>
    </message>
    <message>
        <source>If you all agree, you can overrule the dictionary.</source>
        <translation>Si vous êtes tous d’accord, vous pouvez contredire le dictionnaire.</translation>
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
        <source>Letters round (L)</source>
        <translation>Manche de lettres (L)</translation>
    </message>
    <message>
        <source>Level at the end? The leaders play conundrums until one wins.</source>
        <translation>Égalité à la fin ? Des énigmes départagent les premiers.</translation>
    </message>
    <message>
        <source>Level at the end? You share the win.</source>
        <translation>Égalité à la fin ? Vous partagez la victoire.</translation>
    </message>
    <message>
        <source>Mistakes cost no points.</source>
        <translation>Les erreurs ne coûtent pas de points.</translation>
    </message>
    <message>
        <source>Nine letters are jumbled. Find the word that uses them all.</source>
        <translation>Neuf lettres sont mélangées. Trouve le mot qui les utilise toutes.</translation>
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
        <source>Numbers round (N)</source>
        <translation>Manche de nombres (N)</translation>
    </message>
    <message>
        <source>Of equal calls, the first goes first. If it fails, the next tries.</source>
        <translation>À annonces égales, la première passe d’abord. Si elle échoue, la suivante essaie.</translation>
    </message>
    <message>
        <source>Only the longest words score: a point a letter.</source>
        <translation>Seuls les mots les plus longs marquent : un point par lettre.</translation>
    </message>
    <message>
        <source>Only the nearest players score.</source>
        <translation>Seuls les plus proches marquent.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Pénalités</translation>
    </message>
    <message>
        <source>Pick a large or a small number</source>
        <translation>Prendre un grand ou un petit nombre</translation>
    </message>
    <message>
        <source>Points: {exact} for the target, {near} within {close} of it, {far} within {wide}.</source>
        <translation>Points : {exact} pour la cible, {near} si tu es à {close} près, {far} si tu es à {wide} près.</translation>
    </message>
    <message>
        <source>Press the gold button</source>
        <translation>Appuyer sur le bouton doré</translation>
    </message>
    <message numerus="yes">
        <source>Race your pegs to %n point(s).</source>
        <translation>
            <numerusform>Mène tes pions jusqu’à %n point avant les autres.</numerusform>
            <numerusform>Mène tes pions jusqu’à %n points avant les autres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: you get %n point(s).</source>
        <translation>
            <numerusform>Juste : tu marques %n point.</numerusform>
            <numerusform>Juste : tu marques %n points.</numerusform>
        </translation>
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
        <source>See the other score sheets</source>
        <translation>Voir les autres feuilles de score</translation>
    </message>
    <message>
        <source>Send everyone’s answers</source>
        <translation>Envoyer toutes les réponses</translation>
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
        <source>Star, hand and skull</source>
        <translation>Étoile, main et crâne</translation>
    </message>
    <message>
        <source>Star: anyone may call the length of a word they can see. The highest call spells it.</source>
        <translation>Étoile : tout le monde peut annoncer la longueur d’un mot. La plus haute annonce l’épelle.</translation>
    </message>
    <message>
        <source>Start or pause the clock; roll the dice</source>
        <translation>Lancer ou arrêter le chrono ; lancer les dés</translation>
    </message>
    <message>
        <source>The app draws a target that can be reached, {low} to {high}.</source>
        <translation>L’appli tire une cible atteignable, de {low} à {high}.</translation>
    </message>
    <message>
        <source>The app draws a target, {low} to {high}.</source>
        <translation>L’appli tire une cible, de {low} à {high}.</translation>
    </message>
    <message>
        <source>The chooser calls vowel or consonant for {cards} cards, then starts the clock.</source>
        <translation>Qui choisit demande voyelle ou consonne pour {cards} cartes, puis lance le chrono.</translation>
    </message>
    <message>
        <source>The chooser picks six cards, then starts the clock.</source>
        <translation>Qui choisit prend six cartes, puis lance le chrono.</translation>
    </message>
    <message>
        <source>The clock always runs to the end.</source>
        <translation>Le chrono va toujours jusqu’au bout.</translation>
    </message>
    <message>
        <source>The dice must spell the word that you act.</source>
        <translation>Les dés doivent former le mot que tu mimes.</translation>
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
        <source>The player after the chooser sets a secret target, {low} to {high}.</source>
        <translation>La personne assise après celle qui choisit fixe une cible secrète, de {low} à {high}.</translation>
    </message>
    <message>
        <source>The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!</source>
        <translation>Le mot CRASH rapporte 5 points et un tour de plus. CRASHWORD gagne la partie !</translation>
    </message>
    <message>
        <source>The youngest is the first chooser. Each round, it is the next player.</source>
        <translation>La personne la plus jeune choisit d’abord. À chaque manche, on passe à la suivante.</translation>
    </message>
    <message>
        <source>The youngest is the first chooser. Take turns for each kind of round.</source>
        <translation>La personne la plus jeune choisit d’abord. Puis à tour de rôle, pour chaque type de manche.</translation>
    </message>
    <message>
        <source>There is no time limit: go on when everyone is ready.</source>
        <translation>Pas de limite de temps : continuez quand tout le monde est prêt.</translation>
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
        <source>To score, show how you did it. A wrong sum gets nothing.</source>
        <translation>Pour marquer, montre ton calcul. Un calcul faux ne rapporte rien.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Wilds can help to spell both. CRASHWORD scores 9.</source>
        <translation>Les jokers peuvent servir pour les deux. CRASHWORD vaut 9.</translation>
    </message>
    <message numerus="yes">
        <source>Write it down. Every right answer gets %n point(s).</source>
        <translation>
            <numerusform>Écris-le. Chaque bonne réponse rapporte %n point.</numerusform>
            <numerusform>Écris-le. Chaque bonne réponse rapporte %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write your answer on paper. Then read it out, and one person types.</source>
        <translation>Écris ta réponse sur papier. Puis lis-la : une personne la tape.</translation>
    </message>
    <message>
        <source>Wrong: you sit out, and the others carry on.</source>
        <translation>Faux : tu attends, et les autres continuent.</translation>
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
        <source>You may act any real word, whatever the dice show.</source>
        <translation>Tu peux mimer n’importe quel vrai mot, quels que soient les dés.</translation>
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
        <translation>Vos règles maison</translation>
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
        <source>{mark} marks our own ruling, where the box does not say.</source>
        <translation>{mark} signale notre propre choix, là où la boîte ne dit rien.</translation>
    </message>
    <message>
        <source>{rule}: {value} (in the box: {box})</source>
        <translation>{rule} : {value} (dans la boîte : {box})</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Suppr</translation>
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
        <source>PgDn</source>
        <translation>Pg suiv</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;About</source>
        <translation>À &amp;propos</translation>
    </message>
    <message>
        <source>&amp;Amend an answer…</source>
        <translation>&amp;Corriger une réponse…</translation>
    </message>
    <message>
        <source>&amp;Deal this puzzle anew…</source>
        <translation>&amp;Refaire ce tirage…</translation>
    </message>
    <message>
        <source>&amp;Enter cards by hand…</source>
        <translation>&amp;Saisir les cartes…</translation>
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
        <source>--count must be from 1 to {most}</source>
        <translation>--count doit aller de 1 à {most}</translation>
    </message>
    <message>
        <source>Enchant cannot open the dictionary {name}</source>
        <translation>impossible d’ouvrir le dictionnaire {name} avec Enchant</translation>
    </message>
    <message>
        <source>a closing bracket {bracket} is missing</source>
        <translation>il manque une parenthèse fermante {bracket}</translation>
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
        <source>a seat key cannot be a letter, because letters are for typing words</source>
        <translation>ta touche ne peut pas être une lettre : les lettres servent à taper les mots</translation>
    </message>
    <message>
        <source>a sign is missing after {after}</source>
        <translation>il manque un signe après {after}</translation>
    </message>
    <message>
        <source>a step needs two different cards</source>
        <translation>une étape demande deux cartes différentes</translation>
    </message>
    <message>
        <source>a sum is missing in brackets or beside =</source>
        <translation>il manque un calcul entre parenthèses ou à côté de =</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>titre ou en-tête</translation>
    </message>
    <message>
        <source>a word has 1 to {longest} letters, from A to Z</source>
        <translation>un mot a de 1 à {longest} lettres, de A à Z</translation>
    </message>
    <message>
        <source>a word has only the letters A to Z</source>
        <translation>un mot n’a que des lettres de A à Z</translation>
    </message>
    <message>
        <source>a word needs at least {shortest} letters</source>
        <translation>un mot doit avoir au moins {shortest} lettres</translation>
    </message>
    <message>
        <source>accepted by the table</source>
        <translation>accepté par la table</translation>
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
        <source>cannot move or delete {path}: {cause}</source>
        <translation>impossible de déplacer ou de supprimer {path} : {cause}</translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>impossible de lire {path} : {cause}</translation>
    </message>
    <message>
        <source>cannot read “{text}”: use numbers, brackets and + − × ÷</source>
        <translation>impossible de lire « {text} » : utilise des nombres, des parenthèses et + − × ÷</translation>
    </message>
    <message>
        <source>cannot write {path}: {cause}</source>
        <translation>impossible d’écrire {path} : {cause}</translation>
    </message>
    <message>
        <source>computer levels go from 1 to {levels}</source>
        <translation>les niveaux de l’ordinateur vont de 1 à {levels}</translation>
    </message>
    <message>
        <source>conundrums: {cards}, skipped: {skipped}, warnings: {warnings}</source>
        <translation>énigmes : {cards}, ignorées : {skipped}, avertissements : {warnings}</translation>
    </message>
    <message>
        <source>every player needs a name</source>
        <translation>il faut un nom pour tout le monde</translation>
    </message>
    <message>
        <source>four of a colour: {name} has four wilds</source>
        <translation>quatre de la même couleur : {name} a quatre jokers</translation>
    </message>
    <message>
        <source>give 1 to {most} cards</source>
        <translation>donne de 1 à {most} cartes</translation>
    </message>
    <message>
        <source>give 1 to {most} letters from A to Z, with ? for a wild</source>
        <translation>donne de 1 à {most} lettres de A à Z, avec ? pour un joker</translation>
    </message>
    <message>
        <source>give a name of 1 to {longest} printable characters</source>
        <translation>donne un nom de 1 à {longest} caractères imprimables</translation>
    </message>
    <message>
        <source>give the cards and then --target N</source>
        <translation>donne les cartes, puis --target N</translation>
    </message>
    <message>
        <source>in the dictionary</source>
        <translation>dans le dictionnaire</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>il a trop de niveaux imbriqués</translation>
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
        <source>move {number}: {cause}</source>
        <translation>coup {number} : {cause}</translation>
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
        <source>nobody called on the star that {name} rolled</source>
        <translation>{name} a eu l’étoile, mais personne n’a annoncé</translation>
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
        <source>not only the letters A to Z</source>
        <translation>pas seulement des lettres de A à Z</translation>
    </message>
    <message>
        <source>on target</source>
        <translation>dans le mille</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>skipped as {cause}: {count} (the first is “{example}”, on line {line})</source>
        <translation>ignorés ({cause}) : {count} (le premier est « {example} », ligne {line})</translation>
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
        <source>struck out by the table</source>
        <translation>refusé par la table</translation>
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
        <source>that would be {pages} pages, and the limit is {most}; ask for fewer copies</source>
        <translation>cela ferait {pages} pages, et la limite est de {most} ; demande moins de copies</translation>
    </message>
    <message>
        <source>the answer on the card</source>
        <translation>la réponse de la carte</translation>
    </message>
    <message>
        <source>the board needs exactly {count} letters, A to Z</source>
        <translation>il faut exactement {count} lettres, de A à Z</translation>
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
        <source>the dice cannot land like that</source>
        <translation>les dés ne peuvent pas tomber ainsi</translation>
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
        <source>the length of {answer} is {length}, not nine letters</source>
        <translation>la longueur de {answer} est {length}, et non neuf lettres</translation>
    </message>
    <message>
        <source>the letters of {answer} also spell {others}</source>
        <translation>les lettres de {answer} forment aussi {others}</translation>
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
        <source>the printer did not take the pages; check it, or save them as a PDF</source>
        <translation>l’imprimante n’a pas pris les pages ; vérifie-la, ou enregistre-les en PDF</translation>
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
        <source>the table can overrule the dictionary, but not the cards</source>
        <translation>la table peut contredire le dictionnaire, mais pas les cartes</translation>
    </message>
    <message>
        <source>the table can rule only on the last word, until the next roll</source>
        <translation>la table ne peut juger que le dernier mot, jusqu’au prochain lancer</translation>
    </message>
    <message>
        <source>the target must be from {low} to {high}</source>
        <translation>la cible doit aller de {low} à {high}</translation>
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
        <source>the word must be as long as the call, which is {length}</source>
        <translation>le mot doit avoir la longueur annoncée : {length}</translation>
    </message>
    <message>
        <source>the word to mime must come from the dice and wilds</source>
        <translation>le mot à mimer doit venir des dés et des jokers</translation>
    </message>
    <message>
        <source>the working ends on {value}, which is not whole</source>
        <translation>le calcul finit sur {value}, qui n’est pas entier</translation>
    </message>
    <message>
        <source>the working makes {value}</source>
        <translation>le calcul donne {value}</translation>
    </message>
    <message>
        <source>the working makes {value}, not {declared}</source>
        <translation>le calcul donne {value}, pas {declared}</translation>
    </message>
    <message>
        <source>the working makes {value}, which is {away} away from {target}</source>
        <translation>le calcul donne {value}, à {away} de {target}</translation>
    </message>
    <message>
        <source>the working was wrong</source>
        <translation>le calcul était faux</translation>
    </message>
    <message>
        <source>there are no saved house rules called {name}</source>
        <translation>aucunes règles maison ne sont enregistrées sous le nom {name}</translation>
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
        <source>there is no such round</source>
        <translation>cette manche n’existe pas</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>cette place n’existe pas</translation>
    </message>
    <message>
        <source>there is no working</source>
        <translation>il n’y a pas de calcul</translation>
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
        <source>this game needs {fewest} to {most} players</source>
        <translation>ce jeu se joue de {fewest} à {most} joueurs</translation>
    </message>
    <message>
        <source>those are not the nine letters on the card</source>
        <translation>ce ne sont pas les neuf lettres de la carte</translation>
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
        <source>with -, each line gives its own cards, target and working</source>
        <translation>avec -, chaque ligne donne ses cartes, sa cible et son calcul</translation>
    </message>
    <message>
        <source>with -, each word goes on its line, not in --word</source>
        <translation>avec -, chaque mot va sur sa ligne, pas dans --word</translation>
    </message>
    <message>
        <source>words were taken from column {column} only; to take another, give it the heading “word”</source>
        <translation>les mots viennent seulement de la colonne {column} ; pour en prendre une autre, donne-lui l’en-tête « word »</translation>
    </message>
    <message>
        <source>words were taken from every column; to take only one, give it the heading “word”</source>
        <translation>les mots viennent de toutes les colonnes ; pour n’en prendre qu’une, donne-lui l’en-tête « word »</translation>
    </message>
    <message>
        <source>words: {words}; skipped: {skipped}</source>
        <translation>mots : {words} ; ignorés : {skipped}</translation>
    </message>
    <message>
        <source>working can have at most {longest} characters</source>
        <translation>un calcul peut avoir au plus {longest} caractères</translation>
    </message>
    <message>
        <source>write one rule a line, as in clock_seconds = 45, and start a note with #</source>
        <translation>écris une règle par ligne, comme clock_seconds = 45, et commence une note par #</translation>
    </message>
    <message>
        <source>{answer} has something other than the letters A to Z</source>
        <translation>{answer} contient autre chose que les lettres de A à Z</translation>
    </message>
    <message>
        <source>{answer} is a duplicate of line {first}</source>
        <translation>{answer} figure déjà à la ligne {first}</translation>
    </message>
    <message>
        <source>{away} away</source>
        <translation>écart de {away}</translation>
    </message>
    <message>
        <source>{name} and {other} have sat at the same table, so they cannot be one player</source>
        <translation>{name} et {other} ont joué à la même table : ce n’est donc pas la même personne</translation>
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
        <source>{name} could not spell the call</source>
        <translation>{name} n’a pas tenu son annonce</translation>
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
        <source>{name} is not on this computer any more, so {other} stands in for it</source>
        <translation>{name} n’est plus sur cet ordinateur : {other} le remplace</translation>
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
        <source>{name} rolled no joker</source>
        <translation>{name} n’a pas eu de joker</translation>
    </message>
    <message>
        <source>{name} rolled the hand again</source>
        <translation>{name} a encore eu la main</translation>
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
        <source>{path} has no conundrums; write one nine-letter answer a line</source>
        <translation>{path} ne contient aucune énigme ; écris une réponse de neuf lettres par ligne</translation>
    </message>
    <message>
        <source>{path} has no usable conundrum; on line {line}, {cause}</source>
        <translation>{path} n’a aucune énigme utilisable ; à la ligne {line}, {cause}</translation>
    </message>
    <message>
        <source>{path} has no words that the cards can spell; put one word on each line</source>
        <translation>{path} n’a aucun mot que les cartes peuvent former ; mets un mot par ligne</translation>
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
        <source>{path}, line {line}: {cause}</source>
        <translation>{path}, ligne {line} : {cause}</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <translation>{path} : {cause}</translation>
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
        <source>{rule}: give {fewest} to {most} rounds, each L (letters), N (numbers) or C (conundrum)</source>
        <translation>{rule} : donne de {fewest} à {most} manches, chacune L (lettres), N (nombres) ou C (énigme)</translation>
    </message>
    <message>
        <source>{rule}: give {most} dice of {high} faces, each A to Z, {star} star, {hand} hand or {skull} skull</source>
        <translation>{rule} : donne {most} dés de {high} faces, chacune de A à Z, {star} étoile, {hand} main ou {skull} crâne</translation>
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
        <source>{rule}: {vowels} vowels and {consonants} consonants do not fit on {spaces} spaces</source>
        <translation>{rule} : les voyelles ({vowels}) et les consonnes ({consonants}) ne tiennent pas sur {spaces} cases</translation>
    </message>
    <message>
        <source>{scramble} is a word and {answer} is not; if scrambles come first, add the header scramble,answer</source>
        <translation>{scramble} est un mot, mais pas {answer} ; si les mélanges viennent d’abord, ajoute l’en-tête scramble,answer</translation>
    </message>
    <message>
        <source>{sign} is not one of + − × ÷</source>
        <translation>{sign} ne fait pas partie de + − × ÷</translation>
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
        <source>{text} looks like a title</source>
        <translation>{text} ressemble à un titre</translation>
    </message>
    <message>
        <source>“{text}” is not a card: a card is a whole number from 1 to {largest}</source>
        <translation>« {text} » n’est pas une carte : une carte est un entier de 1 à {largest}</translation>
    </message>
    <message>
        <source>“{text}” is not a target: a target is a whole number from 1 to {largest}</source>
        <translation>« {text} » n’est pas une cible : une cible est un entier de 1 à {largest}</translation>
    </message>
</context>
<context>
    <name>practice</name>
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
        <source>Find the nine-letter word</source>
        <translation>Trouve le mot de neuf lettres</translation>
    </message>
    <message>
        <source>Get as close as the cards allow</source>
        <translation>Approche-toi autant que possible</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Match the longest everyday word</source>
        <translation>Égale le plus long mot courant</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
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
        <source>To play along with the television, enter its cards by hand in any round.</source>
        <translation>Pour jouer avec la télé, saisis ses cartes dans n’importe quelle manche.</translation>
    </message>
    <message>
        <source>What would you like to practise?</source>
        <translation>À quoi veux-tu t’entraîner ?</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>s’entraîne</translation>
    </message>
    <message>
        <source>{points} of {maximum} possible</source>
        <translation>{points} sur {maximum} possibles</translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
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
        <source>A mime: a point a consonant to the mimer, a point a vowel to the guesser.</source>
        <translation>Un mime : un point par consonne à qui mime, un par voyelle à qui devine.</translation>
    </message>
    <message>
        <source>A named sheet for each player</source>
        <translation>Une feuille au nom de chacun</translation>
    </message>
    <message>
        <source>A penalty costs {points}. The first to {score} wins.</source>
        <translation>Une pénalité coûte {points}. Le premier à {score} gagne.</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoire partagée</translation>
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
        <source>Blank sheets to write on while you play. They follow your house rules.</source>
        <translation>Des feuilles vierges à remplir en jouant. Elles suivent vos règles maison.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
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
        <source>Conundrum</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Conundrum cards</source>
        <translation>Cartes énigmes</translation>
    </message>
    <message>
        <source>Conundrum: find the word that uses all nine letters.</source>
        <translation>Énigme : trouve le mot qui utilise les neuf lettres.</translation>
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
        <source>Deal different ones</source>
        <translation>Autre tirage</translation>
    </message>
    <message>
        <source>Dice: {letters}</source>
        <translation>Dés : {letters}</translation>
    </message>
    <message>
        <source>Easier: {words}</source>
        <translation>Plus facile : {words}</translation>
    </message>
    <message>
        <source>Every number: {exact} exact, {near} within {close}, {far} within {wide}.</source>
        <translation>Tout résultat : {exact} si exact, {near} si à {close} près, {far} si à {wide} près.</translation>
    </message>
    <message>
        <source>Every valid word: a point a letter, {points} for all {letters}.</source>
        <translation>Tout mot valable : un point par lettre, {points} pour les {letters}.</translation>
    </message>
    <message>
        <source>Extra cards to cut out for the real box. Print them in colour: the red filter shows each answer.</source>
        <translation>Des cartes en plus à découper pour la vraie boîte. Imprime-les en couleur : le filtre rouge révèle chaque réponse.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Score final</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Head start: {points}</source>
        <translation>Avance : {points}</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Letters: make the longest word you can. Use each card only once.</source>
        <translation>Lettres : forme le mot le plus long. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Longest word: a point a letter, {points} for all {letters}.</source>
        <translation>Mot le plus long : un point par lettre, {points} pour les {letters}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>No penalties. The first to {score} wins.</source>
        <translation>Pas de pénalités. Le premier à {score} gagne.</translation>
    </message>
    <message>
        <source>No word can be made</source>
        <translation>Aucun mot possible</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Numbers: get as close to the target as you can with + − × ÷. Use each card only once.</source>
        <translation>Nombres : approche-toi de la cible avec + − × ÷. Chaque carte ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Une page</translation>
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
        <source>Print in colour and cut along the dashes. A red filter shows each answer.</source>
        <translation>Imprime en couleur et découpe sur les pointillés. Un filtre rouge révèle chaque réponse.</translation>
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
        <source>Puzzles to hand out, with the answer key on a page of its own.</source>
        <translation>Des exercices à distribuer, avec le corrigé sur une page à part.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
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
        <source>Scores so far: the game is not finished</source>
        <translation>Scores provisoires : la partie n’est pas finie</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>The closest possible, {away} away</source>
        <translation>Le plus proche possible, écart de {away}</translation>
    </message>
    <message>
        <source>The result, then a sheet for each player with their answers and points.</source>
        <translation>Le résultat, puis une feuille par personne avec ses réponses et ses points.</translation>
    </message>
    <message>
        <source>This game’s score sheets</source>
        <translation>Feuilles de cette partie</translation>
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
        <source>What would you like to print?</source>
        <translation>Que veux-tu imprimer ?</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Victoire : {name}</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>amended</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>my number</source>
        <translation>mon résultat</translation>
    </message>
    <message>
        <source>table’s ruling</source>
        <translation>décision de la table</translation>
    </message>
    <message>
        <source>working</source>
        <translation>calcul</translation>
    </message>
    <message>
        <source>{target} from {cards}</source>
        <translation>{target} avec {cards}</translation>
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
    <message>
        <source>Add a round: {kind}</source>
        <translation>Ajouter une manche : {kind}</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>Anglais américain</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Comme dans la boîte</translation>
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
        <source>Choose another name</source>
        <translation>Choisir un autre nom</translation>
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
        <source>Export house rules</source>
        <translation>Exporter les règles maison</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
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
        <source>In the box: {value}</source>
        <translation>Dans la boîte : {value}</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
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
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Parts of the games</source>
        <translation>Parties des jeux</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Règles</translation>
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
        <source>Save as…</source>
        <translation>Enregistrer…</translation>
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
        <source>The game in play keeps the rules it began with. Changes are for the next game.</source>
        <translation>La partie en cours garde ses règles. Les changements valent pour la prochaine.</translation>
    </message>
    <message>
        <source>Type each die’s faces: letters, {star} star, {hand} hand, {skull} skull.</source>
        <translation>Tape les faces de chaque dé : lettres, {star} étoile, {hand} main, {skull} crâne.</translation>
    </message>
    <message numerus="yes">
        <source>Vowel pile: %n card(s)</source>
        <translation>
            <numerusform>Pile de voyelles : %n carte</numerusform>
            <numerusform>Pile de voyelles : %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Your own rules (no name yet)</source>
        <translation>Vos règles (sans nom)</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} à {high}</translation>
    </message>
    <message>
        <source>{name} (not on this computer)</source>
        <translation>{name} (pas sur cet ordinateur)</translation>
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
        <source>Explain each kind of round again</source>
        <translation>Réexpliquer chaque type de manche</translation>
    </message>
    <message>
        <source>French, German and Spanish are model-translated. The words that you play still come from the dictionary chosen in the house rules.</source>
        <translation>Le français, l’allemand et l’espagnol sont traduits par un modèle d’IA. Les mots joués viennent toujours du dictionnaire choisi dans les règles maison.</translation>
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
        <source>Mute</source>
        <translation>Couper le son</translation>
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
        <source>The same as this computer</source>
        <translation>Comme cet ordinateur</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message numerus="yes">
        <source>%n house rule(s) in force</source>
        <translation>
            <numerusform>%n règle maison en vigueur</numerusform>
            <numerusform>%n règles maison en vigueur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>A little help lets a child play against grown-ups.</source>
        <translation>Avec un coup de pouce, un enfant peut jouer contre des adultes.</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Environ %n minute</numerusform>
            <numerusform>Environ %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Ajouter un ordi</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>After the clock, you pass the laptop round and each type your answer in secret.</source>
        <translation>Après le chrono, passez-vous l’ordinateur et tapez vos réponses en secret.</translation>
    </message>
    <message>
        <source>An extra wild every turn</source>
        <translation>Un joker de plus à chaque tour</translation>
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
        <source>Choose a digit or a sign.</source>
        <translation>Choisis un chiffre ou un signe.</translation>
    </message>
    <message>
        <source>Click a key to change it, or a colour to take another.</source>
        <translation>Clique sur une touche ou une couleur pour en changer.</translation>
    </message>
    <message>
        <source>Computer 1: child</source>
        <translation>Ordi 1 : enfant</translation>
    </message>
    <message>
        <source>Computer 2: casual</source>
        <translation>Ordi 2 : amateur</translation>
    </message>
    <message>
        <source>Computer 3: keen</source>
        <translation>Ordi 3 : passionné</translation>
    </message>
    <message>
        <source>Computer 4: expert</source>
        <translation>Ordi 4 : expert</translation>
    </message>
    <message>
        <source>Computer 5: champion</source>
        <translation>Ordi 5 : champion</translation>
    </message>
    <message>
        <source>Every valid answer scores</source>
        <translation>Toute réponse valable marque</translation>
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
        <source>Everyone, press your buzzer key.</source>
        <translation>Tout le monde appuie sur sa touche.</translation>
    </message>
    <message>
        <source>First to {score}</source>
        <translation>Objectif : {score}</translation>
    </message>
    <message>
        <source>Full game</source>
        <translation>Partie complète</translation>
    </message>
    <message>
        <source>Head start, in points</source>
        <translation>Avance, en points</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Key of {name}: {key}</source>
        <translation>Touche pour {name} : {key}</translation>
    </message>
    <message>
        <source>Make {name} youngest</source>
        <translation>Désigner {name} comme plus jeune</translation>
    </message>
    <message>
        <source>Names, clockwise round the table</source>
        <translation>Les noms, dans le sens horaire</translation>
    </message>
    <message>
        <source>No penalties</source>
        <translation>Pas de pénalités</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Player and help</source>
        <translation>Joueur et coup de pouce</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Print score sheets</source>
        <translation>Imprimer des feuilles</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Robot {number}</source>
        <translation>Robot {number}</translation>
    </message>
    <message>
        <source>Shorter game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>That is the key of {name}.</source>
        <translation>Cette touche est à {name}.</translation>
    </message>
    <message>
        <source>The rules of the box</source>
        <translation>Les règles de la boîte</translation>
    </message>
    <message>
        <source>Try the keys</source>
        <translation>Tester les touches</translation>
    </message>
    <message>
        <source>Who is playing {game}?</source>
        <translation>Qui joue à {game} ?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Plus jeune</translation>
    </message>
    <message>
        <source>{name} is youngest</source>
        <translation>{name} est la personne la plus jeune</translation>
    </message>
    <message>
        <source>{name}, press the key that you want. Esc keeps the old one.</source>
        <translation>{name}, appuie sur la touche que tu veux. Échap garde l’ancienne.</translation>
    </message>
    <message>
        <source>{player}, with help</source>
        <translation>{player}, avec aide</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>encore %n seconde</numerusform>
            <numerusform>encore %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept it</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Always accept</source>
        <translation>Toujours accepter</translation>
    </message>
    <message>
        <source>Always strike</source>
        <translation>Toujours refuser</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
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
        <source>Countdown Desktop: second window</source>
        <translation>Countdown Desktop : seconde fenêtre</translation>
    </message>
    <message>
        <source>Deal anew</source>
        <translation>Nouveau tirage</translation>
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
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Keep this ruling on {word} for every game? You can change it in Options, under Words and conundrums.</source>
        <translation>Garder cette décision sur {word} pour toutes les parties ? Tu peux la changer dans Options, sous Mots et énigmes.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Plus de temps</translation>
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
        <source>Print the sheets</source>
        <translation>Imprimer les feuilles</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Strike it</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>The game will show here</source>
        <translation>La partie s’affichera ici</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. You can play on.</source>
        <translation>Cette partie n’est pas enregistrée : {cause}. Vous pouvez continuer.</translation>
    </message>
    <message>
        <source>Throw this puzzle away and deal a new one?</source>
        <translation>Jeter ce tirage et en faire un nouveau ?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>key {key}</source>
        <translation>touche {key}</translation>
    </message>
    <message>
        <source>one of your banned words</source>
        <translation>un de vos mots interdits</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>victoire</translation>
    </message>
    <message numerus="yes">
        <source>{names} share the win with %n point(s)!</source>
        <translation>
            <numerusform>{names} partagent la victoire avec %n point !</numerusform>
            <numerusform>{names} partagent la victoire avec %n points !</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} wins with %n point(s)!</source>
        <translation>
            <numerusform>{names} gagne avec %n point !</numerusform>
            <numerusform>{names} gagne avec %n points !</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n point(s)</source>
        <translation>
            <numerusform>{name} : %n point</numerusform>
            <numerusform>{name} : %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <translation>{reason} ; il contient {words}</translation>
    </message>
</context>
<context>
    <name>words_dialog</name>
    <message>
        <source>A text or CSV file with one nine-letter answer on each line. We scramble it for you, unless a scramble follows it: {example}</source>
        <translation>Un fichier texte ou CSV avec une réponse de neuf lettres par ligne. Nous la mélangeons pour toi, sauf si un mélange la suit : {example}</translation>
    </message>
    <message>
        <source>A text or CSV file with one word on each line. It takes the place of the dictionary, so only its words count.</source>
        <translation>Un fichier texte ou CSV avec un mot par ligne. Il remplace le dictionnaire : seuls ses mots comptent.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>Ajouter les vôtres</translation>
    </message>
    <message>
        <source>After an import, its report shows here.</source>
        <translation>Après un import, son rapport s’affiche ici.</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Toujours permis</translation>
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
        <source>Household words</source>
        <translation>Mots de la maison</translation>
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
        <source>Keep words with capitals</source>
        <translation>Garder les mots à majuscules</translation>
    </message>
    <message>
        <source>Never allowed</source>
        <translation>Jamais permis</translation>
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
        <source>Reading {name}…</source>
        <translation>Lecture de {name}…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Text files (*.txt *.csv *.tsv *.dic)</source>
        <translation>Fichiers texte (*.txt *.csv *.tsv *.dic)</translation>
    </message>
    <message>
        <source>These words overrule the dictionary, in both games, from now on.</source>
        <translation>Ces mots passent désormais avant le dictionnaire, dans les deux jeux.</translation>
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
