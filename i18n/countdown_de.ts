<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>About Countdown Desktop</source>
        <translation>Über Countdown Desktop</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 (LGPL 3), pyenchant (LGPL 2.1), msgspec (BSD), and appdirs, charset-normalizer, filelock, python-calamine and wakepy (MIT).</source>
        <translation>Sie nutzt Qt und PySide6 (LGPL 3), pyenchant (LGPL 2.1), msgspec (BSD) sowie appdirs, charset-normalizer, filelock, python-calamine und wakepy (MIT).</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>The French words come from Dicollecte and the Spanish from Santiago Bosio and others (MPL 2.0), and the German from the german-wordlist project (CC0). How common they are comes from Robyn Speer’s wordfreq (CC BY-SA 4.0).</source>
        <translation>Die französischen Wörter stammen von Dicollecte und die spanischen von Santiago Bosio und anderen (MPL 2.0), die deutschen vom Projekt german-wordlist (CC0). Ihre Häufigkeit stammt aus wordfreq von Robyn Speer (CC BY-SA 4.0).</translation>
    </message>
    <message>
        <source>This is free software under the MIT licence. The word lists come from SCOWL, by Kevin Atkinson and others, and most of the meanings from Princeton University’s WordNet 3.0. The fonts are Inter and Comic Neue (SIL Open Font License).</source>
        <translation>Dies ist freie Software unter der MIT-Lizenz. Die englischen Wortlisten stammen aus SCOWL von Kevin Atkinson und anderen, die meisten Bedeutungen aus WordNet 3.0 der Princeton University. Die Schriften sind Inter und Comic Neue (SIL Open Font License).</translation>
    </message>
    <message>
        <source>We are not affiliated with the makers of Countdown or Crashword, or with the television programme. The names belong to their owners.</source>
        <translation>Wir stehen in keiner Verbindung zu den Herstellern von Countdown oder Crashword oder zur Fernsehsendung. Die Namen gehören ihren Inhabern.</translation>
    </message>
</context>
<context>
    <name>classes</name>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n Name</numerusform>
            <numerusform>%n Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>A seat each</source>
        <translation>Alle einzeln</translation>
    </message>
    <message>
        <source>Badgers</source>
        <translation>Dachse</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Klassenlisten</translation>
    </message>
    <message>
        <source>Class lists…</source>
        <translation>Klassenlisten…</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>Klasse {number}</translation>
    </message>
    <message>
        <source>Copy a column of names from your register, then press Paste.</source>
        <translation>Kopiere eine Spalte mit Namen aus deinem Klassenbuch und klick auf Einfügen.</translation>
    </message>
    <message>
        <source>Dolphins</source>
        <translation>Delfine</translation>
    </message>
    <message>
        <source>Eagles</source>
        <translation>Adler</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Every cell is a whole name</source>
        <translation>Jede Zelle ist ein ganzer Name</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Füchse</translation>
    </message>
    <message>
        <source>Here today</source>
        <translation>Heute da</translation>
    </message>
    <message numerus="yes">
        <source>How should these %n name(s) play?</source>
        <translation>
            <numerusform>Wie soll %n Person spielen?</numerusform>
            <numerusform>Wie sollen diese %n Personen spielen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Klassenliste importieren</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>In teams…</source>
        <translation>In Teams…</translation>
    </message>
    <message>
        <source>Keep this list…</source>
        <translation>Liste behalten…</translation>
    </message>
    <message>
        <source>Koalas</source>
        <translation>Koalas</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Löwen</translation>
    </message>
    <message>
        <source>Name of team {number}</source>
        <translation>Name von Team {number}</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>No list yet</source>
        <translation>Noch keine Liste</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Otter</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Eulen</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>Pandas</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Einfügen…</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>Pinguine</translation>
    </message>
    <message>
        <source>Press “Class lists…” to paste or import your class.</source>
        <translation>Klick auf „Klassenlisten…“, um deine Klasse einzufügen oder zu importieren.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Schreib einen Namen pro Zeile.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>The pasted names</source>
        <translation>Die eingefügten Namen</translation>
    </message>
    <message>
        <source>Tigers</source>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>Type a new list…</source>
        <translation>Neue Liste tippen…</translation>
    </message>
    <message>
        <source>Use these teams</source>
        <translation>Diese Teams nehmen</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>Diese Liste nehmen</translation>
    </message>
    <message>
        <source>Who is in it</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Who is in team {number}</source>
        <translation>Mitglieder von Team {number}</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Wölfe</translation>
    </message>
</context>
<context>
    <name>colours</name>
    <message>
        <source>black diamond</source>
        <translation>schwarze Raute</translation>
    </message>
    <message>
        <source>blue square</source>
        <translation>blaues Quadrat</translation>
    </message>
    <message>
        <source>brown house</source>
        <translation>braunes Haus</translation>
    </message>
    <message>
        <source>green cross</source>
        <translation>grünes Kreuz</translation>
    </message>
    <message>
        <source>lime bar</source>
        <translation>hellgrüner Balken</translation>
    </message>
    <message>
        <source>orange hexagon</source>
        <translation>oranges Sechseck</translation>
    </message>
    <message>
        <source>pink heart</source>
        <translation>rosa Herz</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>lila Mond</translation>
    </message>
    <message>
        <source>red triangle</source>
        <translation>rotes Dreieck</translation>
    </message>
    <message>
        <source>teal ring</source>
        <translation>türkiser Ring</translation>
    </message>
    <message>
        <source>white hourglass</source>
        <translation>weiße Sanduhr</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>gelber Kreis</translation>
    </message>
</context>
<context>
    <name>corner</name>
    <message>
        <source>Dictionary Corner</source>
        <translation>Wörterbuch-Ecke</translation>
    </message>
    <message>
        <source>It is on a card.</source>
        <translation>Es steht auf einer Karte.</translation>
    </message>
    <message>
        <source>Look up its meaning</source>
        <translation>Bedeutung nachschlagen</translation>
    </message>
    <message>
        <source>no word could be made</source>
        <translation>kein Wort war möglich</translation>
    </message>
    <message>
        <source>no word was found</source>
        <translation>kein Wort gefunden</translation>
    </message>
    <message numerus="yes">
        <source>the longest had %n letter(s)</source>
        <translation>
            <numerusform>das längste hatte %n Buchstaben</numerusform>
            <numerusform>das längste hatte %n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>the simplest way to {value}</source>
        <translation>der einfachste Weg zu {value}</translation>
    </message>
    <message>
        <source>the target cannot be reached; the closest is {value}</source>
        <translation>das Ziel ist nicht erreichbar; am nächsten liegt {value}</translation>
    </message>
    <message>
        <source>there may be longer words</source>
        <translation>vielleicht gibt es längere Wörter</translation>
    </message>
    <message numerus="yes">
        <source>there was also a rare word of %n letter(s)</source>
        <translation>
            <numerusform>es gab auch ein seltenes Wort mit %n Buchstaben</numerusform>
            <numerusform>es gab auch ein seltenes Wort mit %n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>there was also the rare {word}</source>
        <translation>es gab auch das seltene {word}</translation>
    </message>
    <message>
        <source>there was nothing longer</source>
        <translation>länger ging es nicht</translation>
    </message>
    <message>
        <source>{percent}% of the maximum</source>
        <translation>{percent} % vom Maximum</translation>
    </message>
</context>
<context>
    <name>countdown</name>
    <message numerus="yes">
        <source>%n large</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n große</numerusform>
            <numerusform>%n große</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>cards in a pile</comment>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more consonant(s)</source>
        <translation>
            <numerusform>%n Konsonanten</numerusform>
            <numerusform>%n Konsonanten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more vowel(s)</source>
        <translation>
            <numerusform>%n Vokal</numerusform>
            <numerusform>%n Vokale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) score {points}</source>
        <translation>
            <numerusform>%n Spieler holt {points}</numerusform>
            <numerusform>%n Spieler holen {points}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n kleine</numerusform>
            <numerusform>%n kleine</numerusform>
        </translation>
    </message>
    <message>
        <source>Add this step</source>
        <translation>Schritt dazu</translation>
    </message>
    <message>
        <source>All nine!</source>
        <translation>Alle neun!</translation>
    </message>
    <message>
        <source>Amend an answer</source>
        <translation>Antwort korrigieren</translation>
    </message>
    <message>
        <source>Amend {name}’s answer</source>
        <translation>Antwort von {name} korrigieren</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Any slips to put right?</source>
        <translation>Noch ein Versehen auszubessern?</translation>
    </message>
    <message>
        <source>Buzz when you see the word</source>
        <translation>Drück, wenn du das Wort siehst</translation>
    </message>
    <message>
        <source>CONUNDRUM</source>
        <translation>RÄTSELWORT</translation>
    </message>
    <message numerus="yes">
        <source>Can anyone match or beat %n letter(s)?</source>
        <translation>
            <numerusform>Wer hat %n Buchstaben oder mehr?</numerusform>
            <numerusform>Wer hat %n Buchstaben oder mehr?</numerusform>
        </translation>
    </message>
    <message>
        <source>Can anyone match or beat {number}?</source>
        <translation>Wer ist so nah dran wie {number}, oder näher?</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Checked on paper</source>
        <translation>Auf Papier geprüft</translation>
    </message>
    <message>
        <source>Choose below, or tap the cards one by one</source>
        <translation>Wähle unten, oder klick die Karten einzeln an</translation>
    </message>
    <message>
        <source>Compare aloud. Then press your key, or tap your name</source>
        <translation>Erst laut vergleichen. Dann drück deine Taste oder deinen Namen</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>Konsonanten</translation>
    </message>
    <message>
        <source>Conundrums</source>
        <translation>Rätselwörter</translation>
    </message>
    <message>
        <source>Copy them from the television, or from the cards in the box.</source>
        <translation>Übernimm sie aus dem Fernsehen oder von den Karten aus der Schachtel.</translation>
    </message>
    <message>
        <source>Dictionary Corner: these cards cannot make {number}</source>
        <translation>Wörterbuch-Ecke: Mit diesen Karten geht {number} nicht</translation>
    </message>
    <message>
        <source>Did anyone else make {number}?</source>
        <translation>Hat noch jemand {number}?</translation>
    </message>
    <message>
        <source>Done, pass it on</source>
        <translation>Fertig, weitergeben</translation>
    </message>
    <message>
        <source>Draw one for me</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>Each player’s sheet</source>
        <translation>Alle Spielzettel</translation>
    </message>
    <message>
        <source>Enter cards by hand</source>
        <translation>Karten selbst eingeben</translation>
    </message>
    <message>
        <source>Enter goes to the next row  ·  An empty row is no answer</source>
        <translation>Enter: nächste Zeile  ·  Leere Zeile: keine Antwort</translation>
    </message>
    <message>
        <source>Enter only the best</source>
        <translation>Nur die beste</translation>
    </message>
    <message>
        <source>Every letter!</source>
        <translation>Alle Buchstaben!</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Everyone else, look away</source>
        <translation>Alle anderen schauen weg</translation>
    </message>
    <message>
        <source>Everyone is ready</source>
        <translation>Alle sind fertig</translation>
    </message>
    <message>
        <source>Fill the board</source>
        <translation>Brett füllen</translation>
    </message>
    <message>
        <source>Fill the board with letters. Then make the longest word you can. Use each card only once.</source>
        <translation>Füll das Brett mit Buchstaben. Bilde dann ein möglichst langes Wort. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Rest füllen</translation>
    </message>
    <message>
        <source>Find the longest word you can</source>
        <translation>Finde ein möglichst langes Wort</translation>
    </message>
    <message>
        <source>Find the word that uses every letter</source>
        <translation>Finde das Wort mit allen Buchstaben</translation>
    </message>
    <message>
        <source>Finish early? There is time for one last conundrum.</source>
        <translation>Früher aufhören? Für ein letztes Rätselwort ist noch Zeit.</translation>
    </message>
    <message>
        <source>First type the number that you made</source>
        <translation>Tippe zuerst dein Ergebnis</translation>
    </message>
    <message>
        <source>Get as close as you can</source>
        <translation>Komm so nah heran wie möglich</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Go on with the next step, or press “That’s my number”</source>
        <translation>Mach den nächsten Schritt, oder drück „Mein Ergebnis“</translation>
    </message>
    <message>
        <source>Have your word in mind, then look. Keep the answer to yourself</source>
        <translation>Denk an dein Wort, dann schau nach. Verrate die Lösung nicht</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint for {name}</source>
        <translation>Tipp für {name}</translation>
    </message>
    <message>
        <source>Hint: a good word begins with {hint}</source>
        <translation>Tipp: Ein gutes Wort beginnt mit {hint}</translation>
    </message>
    <message>
        <source>Hint: begin with {hint}</source>
        <translation>Tipp: Beginne mit {hint}</translation>
    </message>
    <message>
        <source>Hint: the word begins with {hint}</source>
        <translation>Tipp: Das Wort beginnt mit {hint}</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Halten und schauen</translation>
    </message>
    <message>
        <source>I have one</source>
        <translation>Ich hab was</translation>
    </message>
    <message>
        <source>I was right</source>
        <translation>Ich lag richtig</translation>
    </message>
    <message>
        <source>I was wrong</source>
        <translation>Ich lag falsch</translation>
    </message>
    <message>
        <source>I went wrong</source>
        <translation>Verrechnet</translation>
    </message>
    <message>
        <source>If nobody can, score the round</source>
        <translation>Wenn nicht, werte die Runde</translation>
    </message>
    <message>
        <source>It is {name}’s go</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Look away, everyone but {name}!</source>
        <translation>Alle außer {name} schauen weg!</translation>
    </message>
    <message>
        <source>Look through the filter</source>
        <translation>Durch den Filter sehen</translation>
    </message>
    <message>
        <source>Make the target from the six cards with + − × ÷. You need not use them all. Closest wins.</source>
        <translation>Erreiche das Ziel mit den sechs Karten und + − × ÷. Du brauchst nicht alle. Wer am nächsten liegt, gewinnt.</translation>
    </message>
    <message>
        <source>More sheets</source>
        <translation>Weitere Zettel</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>No number</source>
        <translation>Keine Zahl</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>Nicht spicken, {name}!</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Kein Wort</translation>
    </message>
    <message>
        <source>Nobody got it</source>
        <translation>Niemand hat es gefunden</translation>
    </message>
    <message>
        <source>Nobody had one</source>
        <translation>Niemand hatte etwas</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <translation>Niemand hat was</translation>
    </message>
    <message>
        <source>Nobody knows</source>
        <translation>Niemand weiß es</translation>
    </message>
    <message>
        <source>Nobody scores this time</source>
        <translation>Diesmal punktet niemand</translation>
    </message>
    <message>
        <source>Nobody, just pausing</source>
        <translation>Niemand, nur Pause</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Ich nicht</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Rundenfolge</translation>
    </message>
    <message>
        <source>Paused. Carry on when everyone is ready</source>
        <translation>Pause. Mach weiter, wenn alle bereit sind</translation>
    </message>
    <message>
        <source>Pencils ready!</source>
        <translation>Stifte bereit!</translation>
    </message>
    <message>
        <source>Play a last conundrum</source>
        <translation>Ein letztes Rätselwort</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Press your key if you have one</source>
        <translation>Drück deine Taste, wenn du etwas hast</translation>
    </message>
    <message>
        <source>Press your key, or tap your name</source>
        <translation>Drück deine Taste oder deinen Namen</translation>
    </message>
    <message>
        <source>Read out your words, and type them in</source>
        <translation>Jedes Wort wird vorgelesen: Tippe es ein</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>the box for a round's points</comment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Runde {number} von {count}</translation>
    </message>
    <message>
        <source>Round {number}: {answer}, {points}, total {total}</source>
        <translation>Runde {number}: {answer}, {points}, gesamt {total}</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>SCORE SHEET</source>
        <translation>SPIELZETTEL</translation>
    </message>
    <message>
        <source>Same word</source>
        <translation>Gleiches Wort</translation>
    </message>
    <message>
        <source>Same, checked on paper</source>
        <translation>Auch, auf Papier geprüft</translation>
    </message>
    <message>
        <source>Say your numbers, and type them in</source>
        <translation>Jedes Ergebnis wird genannt: Tippe es ein</translation>
    </message>
    <message>
        <source>Score the round</source>
        <translation>Runde werten</translation>
    </message>
    <message numerus="yes">
        <source>Secret target: %n digit(s) typed</source>
        <translation>
            <numerusform>Geheimes Ziel: %n Ziffer getippt</numerusform>
            <numerusform>Geheimes Ziel: %n Ziffern getippt</numerusform>
        </translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>Ziel festlegen</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Spot on!</source>
        <translation>Volltreffer!</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>Sudden death! {name}, start the clock</source>
        <translation>Stechen! {name}, starte die Uhr</translation>
    </message>
    <message>
        <source>TARGET</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>Tap a card, a sign and another card, or type the sum</source>
        <translation>Klick Karte, Zeichen und Karte an, oder tippe die Rechnung</translation>
    </message>
    <message>
        <source>Tap a card, a sign and another card. Or just type the sum, or the number</source>
        <translation>Klick Karte, Zeichen und Karte an. Oder tippe die Rechnung oder das Ergebnis</translation>
    </message>
    <message>
        <source>Tap the cards, or type</source>
        <translation>Klick die Karten an, oder tippe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Target {target}</source>
        <translation>Ziel {target}</translation>
    </message>
    <message>
        <source>That’s my answer</source>
        <translation>Meine Antwort</translation>
    </message>
    <message>
        <source>That’s my number</source>
        <translation>Mein Ergebnis</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Die Antworten sind da</translation>
    </message>
    <message>
        <source>The board needs {cards}</source>
        <translation>Das Brett braucht noch {cards}</translation>
    </message>
    <message>
        <source>The clock was stopped early</source>
        <translation>Die Uhr wurde früher gestoppt</translation>
    </message>
    <message>
        <source>The conundrum card, face down</source>
        <translation>Die Rätselwort-Karte, verdeckt</translation>
    </message>
    <message>
        <source>The conundrum! {name}, start the clock</source>
        <translation>Das Rätselwort! {name}, starte die Uhr</translation>
    </message>
    <message>
        <source>The dictionary decides</source>
        <translation>Das Wörterbuch entscheidet</translation>
    </message>
    <message>
        <source>The hidden answer</source>
        <translation>Die verdeckte Lösung</translation>
    </message>
    <message>
        <source>The letters</source>
        <translation>Die Buchstaben</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Buzz when you see it. If you are wrong, you are out.</source>
        <translation>Die Buchstaben sind ein durchmischtes Wort. Drück, wenn du es siehst. Liegst du falsch, bist du raus.</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Find it to score.</source>
        <translation>Die Buchstaben sind ein durchmischtes Wort. Finde es, um zu punkten.</translation>
    </message>
    <message>
        <source>The six cards</source>
        <translation>Die sechs Karten</translation>
    </message>
    <message>
        <source>The table allows it</source>
        <translation>Der Tisch erlaubt es</translation>
    </message>
    <message>
        <source>The table strikes it</source>
        <translation>Der Tisch streicht es</translation>
    </message>
    <message>
        <source>The target is hidden</source>
        <translation>Das Ziel ist verdeckt</translation>
    </message>
    <message>
        <source>The totals follow, and the sheet marks the change.</source>
        <translation>Die Summen passen sich an, und der Zettel zeigt die Änderung.</translation>
    </message>
    <message>
        <source>This round has not been scored, so its answers will not count.</source>
        <translation>Diese Runde ist noch nicht gewertet, ihre Antworten zählen also nicht.</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Die Zeit ist abgelaufen</translation>
    </message>
    <message>
        <source>Time’s up! How close did you get?</source>
        <translation>Zeit um! Wie nah bist du dran?</translation>
    </message>
    <message>
        <source>Time’s up! What is your word?</source>
        <translation>Zeit um! Was ist dein Wort?</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Type everyone’s</source>
        <translation>Alle eintippen</translation>
    </message>
    <message>
        <source>Type your answer, or press “No answer”</source>
        <translation>Tippe deine Antwort, oder drück „Keine Antwort“</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Vokale</translation>
    </message>
    <message>
        <source>Went wrong</source>
        <translation>Verrechnet</translation>
    </message>
    <message>
        <source>Who buzzed?</source>
        <translation>Wer hat gedrückt?</translation>
    </message>
    <message>
        <source>Who else has it?</source>
        <translation>Wer hat es noch?</translation>
    </message>
    <message>
        <source>Who has the longest word?</source>
        <translation>Wer hat das längste Wort?</translation>
    </message>
    <message>
        <source>Who has the next longest word?</source>
        <translation>Wer hat das nächstlängste Wort?</translation>
    </message>
    <message>
        <source>Who has the word?</source>
        <translation>Wer hat das Wort?</translation>
    </message>
    <message>
        <source>Who is closest?</source>
        <translation>Wer ist am nächsten dran?</translation>
    </message>
    <message>
        <source>Who is next closest?</source>
        <translation>Wer ist danach am nächsten dran?</translation>
    </message>
    <message>
        <source>Write it on your sheet  ·  Space pauses the clock</source>
        <translation>Schreib es auf deinen Zettel  ·  Leertaste hält die Uhr an</translation>
    </message>
    <message>
        <source>amended</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>buzzed at {seconds} s</source>
        <translation>gedrückt bei {seconds} s</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>wählt</translation>
    </message>
    <message>
        <source>chose the cards</source>
        <translation>hat gewählt</translation>
    </message>
    <message>
        <source>has the laptop</source>
        <translation>hat den Laptop</translation>
    </message>
    <message>
        <source>is spelling</source>
        <translation>buchstabiert</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>not entered</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>not playing</source>
        <comment>on the sheet of a seat that missed a round</comment>
        <translation>nicht dabei</translation>
    </message>
    <message>
        <source>out this round</source>
        <translation>ist raus</translation>
    </message>
    <message>
        <source>placed the cards</source>
        <translation>hat gelegt</translation>
    </message>
    <message>
        <source>places the cards</source>
        <translation>legt die Karten</translation>
    </message>
    <message>
        <source>ruling</source>
        <translation>entschieden</translation>
    </message>
    <message>
        <source>shows working</source>
        <translation>rechnet vor</translation>
    </message>
    <message>
        <source>started with {points}</source>
        <translation>Start mit {points}</translation>
    </message>
    <message>
        <source>these cards cannot make it</source>
        <translation>geht mit diesen Karten nicht</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>schaut zu</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>mit Tipp</translation>
    </message>
    <message>
        <source>{names} score {points}</source>
        <translation>{names} holen {points}</translation>
    </message>
    <message>
        <source>{name} has buzzed</source>
        <translation>{name} hat gedrückt</translation>
    </message>
    <message>
        <source>{name} has no answer</source>
        <translation>{name} hat keine Antwort</translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation>{name} hat den Laptop</translation>
    </message>
    <message>
        <source>{name} is choosing the letters</source>
        <translation>{name} wählt die Buchstaben</translation>
    </message>
    <message>
        <source>{name} is looking through the filter</source>
        <translation>{name} sieht durch den Filter</translation>
    </message>
    <message>
        <source>{name} is out of this round</source>
        <translation>{name} ist in dieser Runde raus</translation>
    </message>
    <message>
        <source>{name} is out. Anyone else? Buzz!</source>
        <translation>{name} ist raus. Weißt du es? Drück!</translation>
    </message>
    <message>
        <source>{name} is picking the cards</source>
        <translation>{name} wählt die Karten</translation>
    </message>
    <message>
        <source>{name} is setting a secret target</source>
        <translation>{name} wählt ein geheimes Ziel</translation>
    </message>
    <message>
        <source>{name} lays the card. Fingers on your keys!</source>
        <translation>{name} legt die Karte. Finger auf die Tasten!</translation>
    </message>
    <message>
        <source>{name} made {number}, which is too far away to score</source>
        <translation>{name} hat {number}: zu weit weg für Punkte</translation>
    </message>
    <message>
        <source>{name} scores {points}</source>
        <translation>{name} holt {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} with {answer}</source>
        <translation>{name} holt {points} mit {answer}</translation>
    </message>
    <message>
        <source>{name} shows how it made {number}</source>
        <translation>{name} zeigt den Weg zu {number}</translation>
    </message>
    <message>
        <source>{name} starts the clock</source>
        <translation>{name} startet die Uhr</translation>
    </message>
    <message>
        <source>{name} went wrong, and scores nothing</source>
        <translation>{name} hat sich verrechnet: keine Punkte</translation>
    </message>
    <message>
        <source>{name}, how close did you get?</source>
        <translation>{name}, wie nah bist du dran?</translation>
    </message>
    <message>
        <source>{name}, how many large cards?</source>
        <translation>{name}, wie viele große Zahlen?</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n more card(s)</source>
        <translation>
            <numerusform>{name}, nimm noch %n Karte</numerusform>
            <numerusform>{name}, nimm noch %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, set a secret target from {low} to {high}</source>
        <translation>{name}, wähle ein geheimes Ziel von {low} bis {high}</translation>
    </message>
    <message>
        <source>{name}, show how you did it</source>
        <translation>{name}, zeig deinen Rechenweg</translation>
    </message>
    <message>
        <source>{name}, show how you made {number}</source>
        <translation>{name}, zeig deinen Weg zu {number}</translation>
    </message>
    <message>
        <source>{name}, spell the word!</source>
        <translation>{name}, buchstabiere das Wort!</translation>
    </message>
    <message>
        <source>{name}, spell your word</source>
        <translation>{name}, buchstabiere dein Wort</translation>
    </message>
    <message>
        <source>{name}, start the clock</source>
        <translation>{name}, starte die Uhr</translation>
    </message>
    <message>
        <source>{name}, type the number that you made</source>
        <translation>{name}, tippe dein Ergebnis</translation>
    </message>
    <message>
        <source>{name}, type your word</source>
        <translation>{name}, tippe dein Wort</translation>
    </message>
    <message>
        <source>{name}, vowel or consonant?</source>
        <translation>{name}, Vokal oder Konsonant?</translation>
    </message>
    <message>
        <source>{name}, were you right?</source>
        <translation>{name}, lagst du richtig?</translation>
    </message>
    <message>
        <source>{name}’s score sheet</source>
        <translation>Spielzettel von {name}</translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n Joker</numerusform>
            <numerusform>%n Joker</numerusform>
        </translation>
    </message>
    <message>
        <source>A hand! {name}, choose a word to mime</source>
        <translation>Eine Hand! {name}, wähle ein Wort zum Vorspielen</translation>
    </message>
    <message>
        <source>A star! Everyone plays. Flip the timer</source>
        <translation>Ein Stern! Alle spielen mit. Starte die Uhr</translation>
    </message>
    <message>
        <source>Another word</source>
        <translation>Anderes Wort</translation>
    </message>
    <message>
        <source>Any real word will do</source>
        <translation>Jedes echte Wort geht</translation>
    </message>
    <message>
        <source>CRASH! Another turn for {name}</source>
        <translation>CRASH! {name} ist noch mal dran</translation>
    </message>
    <message>
        <source>Calls begin with the timer. The longest call must spell its word</source>
        <translation>Angesagt wird, sobald die Uhr läuft. Die höchste Ansage muss gelegt werden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>Done, %n point(s)</source>
        <translation>
            <numerusform>Fertig, %n Punkt</numerusform>
            <numerusform>Fertig, %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>EVERY TURN</source>
        <translation>ALLE ZÜGE</translation>
    </message>
    <message>
        <source>Each joker of your colour is a wild: any letter you like</source>
        <translation>Jeder Würfel in deiner Farbe ist ein Joker: ein Buchstabe nach Wahl</translation>
    </message>
    <message>
        <source>Earlier turns</source>
        <translation>Frühere Züge</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Alle anderen schauen weg!</translation>
    </message>
    <message>
        <source>First to {points}</source>
        <translation>Sieg bei {points}</translation>
    </message>
    <message>
        <source>Flip the timer</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Four wilds for {name}!</source>
        <translation>Vier Joker für {name}!</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Guessed it just before the bell? Press your key or name</source>
        <translation>Kurz vor dem Gong erraten? Drück deine Taste oder deinen Namen</translation>
    </message>
    <message>
        <source>Guessed it? Press your key or name</source>
        <translation>Erraten? Drück deine Taste oder deinen Namen</translation>
    </message>
    <message>
        <source>Hidden die</source>
        <translation>Verdeckter Würfel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Halten und spicken</translation>
    </message>
    <message>
        <source>Is {word} a word? The table decides</source>
        <translation>Ist {word} ein Wort? Der Tisch entscheidet</translation>
    </message>
    <message>
        <source>It must come from the dice and wilds</source>
        <translation>Es muss aus Würfeln und Jokern bestehen</translation>
    </message>
    <message>
        <source>Joker: {colour}</source>
        <translation>Farbwürfel: {colour}</translation>
    </message>
    <message>
        <source>Last turn: {news}</source>
        <translation>Letzter Zug: {news}</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>Spätere Züge</translation>
    </message>
    <message>
        <source>Make one word from the dice and your wilds: each letter is a point. Everyone, watch for a skull! The first to press their key steals the turn.</source>
        <translation>Leg ein Wort aus den Würfeln und deinen Jokern: ein Punkt pro Buchstabe. Alle achten auf den Totenkopf! Wer zuerst drückt, klaut den Zug.</translation>
    </message>
    <message>
        <source>No more calls</source>
        <translation>Keine Ansage mehr</translation>
    </message>
    <message>
        <source>No typing yet: press your own key to call, then + or −</source>
        <translation>Noch nicht tippen: Sag mit deiner Taste an, dann + oder −</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Kein Wort</translation>
    </message>
    <message>
        <source>No {colour}, so no wild for {name}</source>
        <translation>Kein Joker für {name}: {colour} fehlt</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <translation>Niemand hat eins</translation>
    </message>
    <message>
        <source>Not a sound! The first to guess it scores its vowels, and the mimer its consonants.</source>
        <translation>Kein Mucks! Wer es zuerst errät, bekommt die Vokale, wer vorspielt, die Konsonanten.</translation>
    </message>
    <message>
        <source>Not a word</source>
        <translation>Kein Wort</translation>
    </message>
    <message>
        <source>One letter fewer for {name}</source>
        <translation>Ein Buchstabe weniger für {name}</translation>
    </message>
    <message>
        <source>One letter more for {name}</source>
        <translation>Ein Buchstabe mehr für {name}</translation>
    </message>
    <message>
        <source>One more wild for {names}</source>
        <translation>Ein Joker mehr für {names}</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>Weiter mit {name}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Peek at your word while the others look away</source>
        <translation>Sieh dir dein Wort an, während die anderen wegschauen</translation>
    </message>
    <message>
        <source>Press your key or name to call, then + and − to set the length</source>
        <translation>Sag mit deiner Taste oder deinem Namen an; + und − ändern die Länge</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll the jokers</source>
        <translation>Farben würfeln</translation>
    </message>
    <message>
        <source>Roll the letters</source>
        <translation>Buchstaben würfeln</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Tap the dice, or type. A wild can be any letter</source>
        <translation>Klick die Würfel an, oder tippe. Ein Joker ist jeder Buchstabe</translation>
    </message>
    <message>
        <source>That’s my word</source>
        <translation>Das ist mein Wort</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>Wer zuerst %n Punkt hat, gewinnt</numerusform>
            <numerusform>Wer zuerst %n Punkte hat, gewinnt</numerusform>
        </translation>
    </message>
    <message>
        <source>The wilds go with the turn</source>
        <translation>Die Joker wandern mit dem Zug</translation>
    </message>
    <message>
        <source>There is no word to suggest here</source>
        <translation>Hier gibt es keinen Vorschlag</translation>
    </message>
    <message>
        <source>Time! {name}, finish your word</source>
        <translation>Zeit um! {name}, leg dein Wort fertig</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Zum Podest</translation>
    </message>
    <message>
        <source>Try starting with {letter}</source>
        <translation>Fang mal mit {letter} an</translation>
    </message>
    <message>
        <source>Type a word, or take a suggestion</source>
        <translation>Tippe ein Wort oder nimm einen Vorschlag</translation>
    </message>
    <message>
        <source>Type my own</source>
        <translation>Selbst tippen</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Trotzdem nehmen</translation>
    </message>
    <message>
        <source>WILDS</source>
        <translation>JOKER</translation>
    </message>
    <message>
        <source>Wait for the timer</source>
        <translation>Warte auf die Uhr</translation>
    </message>
    <message>
        <source>Watch the dice as they land, and be ready to shout CRASH</source>
        <translation>Schau, wie die Würfel fallen, und sei bereit für CRASH</translation>
    </message>
    <message>
        <source>Which letter is the wild?</source>
        <translation>Welcher Buchstabe ist der Joker?</translation>
    </message>
    <message>
        <source>Who has a word? Call its length</source>
        <translation>Wer hat ein Wort? Sag die Länge an</translation>
    </message>
    <message>
        <source>Your key calls one more</source>
        <translation>Deine Taste sagt eins mehr an</translation>
    </message>
    <message>
        <source>Your secret word</source>
        <translation>Dein geheimes Wort</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>mended</source>
        <translation>ausgebessert</translation>
    </message>
    <message>
        <source>mimed</source>
        <translation>vorgespielt</translation>
    </message>
    <message>
        <source>must keep quiet</source>
        <translation>muss schweigen</translation>
    </message>
    <message>
        <source>no word</source>
        <translation>kein Wort</translation>
    </message>
    <message>
        <source>not a word</source>
        <translation>gibt es nicht</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>wild as {letter}</source>
        <translation>Joker als {letter}</translation>
    </message>
    <message>
        <source>wild: any letter</source>
        <translation>Joker: jeder Buchstabe</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>mit Tipp</translation>
    </message>
    <message>
        <source>{caller} calls {length}. Who has a longer word?</source>
        <translation>{caller} sagt {length} an. Wer hat mehr?</translation>
    </message>
    <message>
        <source>{letter}, in the word</source>
        <translation>{letter}, im Wort</translation>
    </message>
    <message>
        <source>{name} calls {length}</source>
        <translation>{name} sagt {length} an</translation>
    </message>
    <message>
        <source>{name} goes first</source>
        <translation>{name} fängt an</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n wild(s)</source>
        <translation>
            <numerusform>{name} hat %n Joker</numerusform>
            <numerusform>{name} hat %n Joker</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is making a word</source>
        <translation>{name} legt ein Wort</translation>
    </message>
    <message>
        <source>{name} is miming. Who can guess the word?</source>
        <translation>{name} spielt vor. Wer errät das Wort?</translation>
    </message>
    <message>
        <source>{name} rolls the jokers</source>
        <translation>{name} wirft die Farbwürfel</translation>
    </message>
    <message>
        <source>{name} rolls the letter dice</source>
        <translation>{name} wirft die Buchstabenwürfel</translation>
    </message>
    <message>
        <source>{name} rolls to see who starts</source>
        <translation>{name} würfelt aus, wer anfängt</translation>
    </message>
    <message>
        <source>{name} spells a word of {length}</source>
        <translation>{name} legt ein Wort der Länge {length}</translation>
    </message>
    <message>
        <source>{name} steals the turn!</source>
        <translation>{name} klaut den Zug!</translation>
    </message>
    <message>
        <source>{name} wins with CRASHWORD!</source>
        <translation>{name} gewinnt mit CRASHWORD!</translation>
    </message>
    <message>
        <source>{name}, flip the timer and start to mime</source>
        <translation>{name}, starte die Uhr und spiel vor</translation>
    </message>
    <message>
        <source>{name}, make your longest word</source>
        <translation>{name}, leg dein längstes Wort</translation>
    </message>
    <message>
        <source>{name}, roll the jokers</source>
        <translation>{name}, wirf die Farbwürfel</translation>
    </message>
    <message>
        <source>{name}, roll the letter dice</source>
        <translation>{name}, wirf die Buchstabenwürfel</translation>
    </message>
    <message>
        <source>{name}, roll to see who starts</source>
        <translation>{name}, würfle aus, wer anfängt</translation>
    </message>
    <message>
        <source>{name}, spell your word of {length}</source>
        <translation>{name}, leg dein Wort der Länge {length}</translation>
    </message>
    <message>
        <source>{name}’s call</source>
        <translation>Ansage von {name}</translation>
    </message>
    <message>
        <source>{name}’s pegs: {tens} and {ones}</source>
        <translation>Stecker von {name}: {tens} und {ones}</translation>
    </message>
    <message>
        <source>{news}, and must keep quiet for the next roll too</source>
        <translation>{news} und muss auch beim nächsten Wurf schweigen</translation>
    </message>
    <message>
        <source>{winner} has spelled CRASHWORD!</source>
        <translation>{winner} hat CRASHWORD gelegt!</translation>
    </message>
    <message>
        <source>{winner} is past the finish!</source>
        <translation>{winner} ist im Ziel!</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n more still to play</source>
        <translation>
            <numerusform>%n Person hat noch nicht gespielt</numerusform>
            <numerusform>%n Personen haben noch nicht gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Rätselwort</translation>
    </message>
    <message>
        <source>First tap your name.</source>
        <translation>Klick zuerst deinen Namen an.</translation>
    </message>
    <message>
        <source>It is level at the top, with {points}</source>
        <translation>Gleichstand an der Spitze, mit {points}</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>leave, and carry on later</comment>
        <translation>Später</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Bilde ein möglichst langes Wort. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Nächste Person</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>See today’s scores</source>
        <translation>Punkte von heute</translation>
    </message>
    <message>
        <source>Still to play: {names}</source>
        <translation>Noch nicht gespielt: {names}</translation>
    </message>
    <message>
        <source>Tap your name. Everyone else, look away!</source>
        <translation>Klick deinen Namen an. Alle anderen schauen weg!</translation>
    </message>
    <message>
        <source>The cards turn over when the clock starts. Your first answer counts.</source>
        <translation>Die Karten drehen sich um, wenn die Uhr startet. Deine erste Antwort zählt.</translation>
    </message>
    <message>
        <source>The same cards for everyone, and one try each. Play to see the others’ scores.</source>
        <translation>Gleiche Karten für alle, je ein Versuch. Spiel mit, um die Punkte der anderen zu sehen.</translation>
    </message>
    <message>
        <source>There is a new puzzle tomorrow.</source>
        <translation>Morgen gibt es ein neues Rätsel.</translation>
    </message>
    <message>
        <source>Today’s scores</source>
        <translation>Punkte von heute</translation>
    </message>
    <message>
        <source>Who is playing today’s puzzle?</source>
        <translation>Wer spielt das Tagesrätsel?</translation>
    </message>
    <message>
        <source>after the bell</source>
        <translation>nach dem Gong</translation>
    </message>
    <message>
        <source>has played</source>
        <translation>hat gespielt</translation>
    </message>
    <message>
        <source>hint</source>
        <comment>the answer was found with one</comment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>in {seconds} s</source>
        <translation>in {seconds} s</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nicht beendet</translation>
    </message>
    <message>
        <source>{name} is playing today’s puzzle</source>
        <translation>{name} spielt das Tagesrätsel</translation>
    </message>
    <message>
        <source>{name} is top today with {points}</source>
        <translation>{name} führt heute mit {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} today</source>
        <translation>{name} holt heute {points}</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Ohne Speichern verlassen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>That cannot be typed here</source>
        <translation>Das kann man hier nicht tippen</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %n character(s) here</source>
        <translation>
            <numerusform>Hier ist nur Platz für %n Zeichen</numerusform>
            <numerusform>Hier ist nur Platz für %n Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be saved: {cause}. If you leave now, its latest moves will be lost.</source>
        <translation>Dieses Spiel lässt sich nicht speichern: {cause}. Wenn du es jetzt verlässt, gehen die letzten Spielschritte verloren.</translation>
    </message>
    <message>
        <source>Your game is safe. It is saved as {path}</source>
        <translation>Dein Spiel ist sicher. Es ist gespeichert als {path}</translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>%n Spieler gewinnt!</numerusform>
            <numerusform>%n Spieler teilen sich den Sieg!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>wins by</comment>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n-mal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>A good sport for</source>
        <translation>Fair mitgespielt</translation>
    </message>
    <message>
        <source>Best first half</source>
        <translation>Beste erste Hälfte</translation>
    </message>
    <message>
        <source>Best game yet</source>
        <translation>Eigener Rekord</translation>
    </message>
    <message>
        <source>Best second half</source>
        <translation>Beste zweite Hälfte</translation>
    </message>
    <message>
        <source>Brave mime</source>
        <translation>Mutig vorgespielt</translation>
    </message>
    <message>
        <source>Came to the table</source>
        <translation>Mit am Tisch</translation>
    </message>
    <message>
        <source>Close to the target</source>
        <translation>Nah am Ziel</translation>
    </message>
    <message>
        <source>First to score</source>
        <translation>Zuerst gepunktet</translation>
    </message>
    <message>
        <source>Found the word</source>
        <translation>Wort gefunden</translation>
    </message>
    <message>
        <source>Great comeback</source>
        <translation>Tolle Aufholjagd</translation>
    </message>
    <message>
        <source>Great mime</source>
        <translation>Toll vorgespielt</translation>
    </message>
    <message>
        <source>Guessed a mime</source>
        <translation>Richtig geraten</translation>
    </message>
    <message>
        <source>Had all four wilds</source>
        <translation>Alle vier Joker</translation>
    </message>
    <message>
        <source>Hit the target</source>
        <translation>Ziel getroffen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Longest word</source>
        <translation>Längstes Wort</translation>
    </message>
    <message>
        <source>Longest word yet</source>
        <translation>Bisher längstes Wort</translation>
    </message>
    <message>
        <source>Picked the letters for</source>
        <translation>Zog die Buchstaben für</translation>
    </message>
    <message numerus="yes">
        <source>Place {place}: {name}, %n point(s)</source>
        <translation>
            <numerusform>Platz {place}: {name}, %n Punkt</numerusform>
            <numerusform>Platz {place}: {name}, %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Quickest buzz</source>
        <translation>Am schnellsten gedrückt</translation>
    </message>
    <message>
        <source>Rarest word</source>
        <translation>Seltenstes Wort</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Spielzettel</translation>
    </message>
    <message>
        <source>Scored in one go</source>
        <translation>Auf einen Schlag</translation>
    </message>
    <message>
        <source>Scoring streak</source>
        <translation>Punkteserie</translation>
    </message>
    <message>
        <source>Solved a conundrum</source>
        <translation>Rätselwort gelöst</translation>
    </message>
    <message>
        <source>Spelled CRASH</source>
        <translation>CRASH gelegt</translation>
    </message>
    <message>
        <source>Spotted the skull</source>
        <translation>Totenkopf entdeckt</translation>
    </message>
    <message>
        <source>The game ended before the race began.</source>
        <translation>Das Spiel endete, bevor das Rennen begann.</translation>
    </message>
    <message>
        <source>The podium</source>
        <translation>Das Podest</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>The winning word</source>
        <translation>Das Siegerwort</translation>
    </message>
    <message>
        <source>Used every letter</source>
        <translation>Alle Buchstaben genutzt</translation>
    </message>
    <message>
        <source>Was in the lead by</source>
        <translation>Lag vorn um</translation>
    </message>
    <message>
        <source>Won a star with</source>
        <translation>Stern gewonnen mit</translation>
    </message>
    <message>
        <source>eight points</source>
        <comment>wins by</comment>
        <translation>acht Punkten</translation>
    </message>
    <message>
        <source>five points</source>
        <comment>wins by</comment>
        <translation>fünf Punkten</translation>
    </message>
    <message>
        <source>four points</source>
        <comment>wins by</comment>
        <translation>vier Punkten</translation>
    </message>
    <message>
        <source>from {points} behind</source>
        <translation>nach {points} Rückstand</translation>
    </message>
    <message>
        <source>good company</source>
        <translation>gute Gesellschaft</translation>
    </message>
    <message>
        <source>nine points</source>
        <comment>wins by</comment>
        <translation>neun Punkten</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>one point</source>
        <comment>wins by</comment>
        <translation>einem Punkt</translation>
    </message>
    <message>
        <source>only {distance} away</source>
        <translation>nur {distance} daneben</translation>
    </message>
    <message>
        <source>seven points</source>
        <comment>wins by</comment>
        <translation>sieben Punkten</translation>
    </message>
    <message>
        <source>six points</source>
        <comment>wins by</comment>
        <translation>sechs Punkten</translation>
    </message>
    <message>
        <source>three points</source>
        <comment>wins by</comment>
        <translation>drei Punkten</translation>
    </message>
    <message>
        <source>two points</source>
        <comment>wins by</comment>
        <translation>zwei Punkten</translation>
    </message>
    <message>
        <source>up from {points}</source>
        <translation>bisher {points}</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>{name} wins by {points}!</source>
        <comment>such as: by two points</comment>
        <translation>{name} gewinnt mit {points} Vorsprung!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{name}: {half} half way, {total} at the end</source>
        <translation>{name}: {half} zur Hälfte, {total} am Ende</translation>
    </message>
    <message>
        <source>{seconds} seconds</source>
        <translation>{seconds} Sekunden</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that you delete waits here, in case you want it back.</source>
        <translation>Ein gelöschtes Spiel wartet hier, falls du es zurückwillst.</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Geteilter Sieg</translation>
    </message>
    <message>
        <source>All of {name}’s games will show the new name.</source>
        <translation>Alle Spiele von {name} zeigen dann den neuen Namen.</translation>
    </message>
    <message>
        <source>Another player is called {other}. Is {name} the same person? Their games would be put together.</source>
        <translation>Jemand heißt schon {other}. Ist {name} dieselbe Person? Die Spiele würden zusammengelegt.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Best word</source>
        <translation>Bestes Wort</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Change back to {name}</source>
        <translation>Zurück zu {name}</translation>
    </message>
    <message>
        <source>Chart the points</source>
        <translation>Punkte zeigen</translation>
    </message>
    <message>
        <source>Chart the share</source>
        <translation>Anteil zeigen</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Rätselwort</translation>
    </message>
    <message>
        <source>Countdown history</source>
        <comment>a file's name</comment>
        <translation>Countdown-Verlauf</translation>
    </message>
    <message>
        <source>Damaged, or cannot be read</source>
        <translation>Beschädigt oder nicht lesbar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Delete the game of {day} for good? There is no way back from that.</source>
        <translation>Das Spiel vom {day} endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Every game you play is kept here, to look back on or carry on.</source>
        <translation>Jedes Spiel bleibt hier, zum Ansehen oder Weiterspielen.</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Finish a game to begin this chart.</source>
        <translation>Beende ein Spiel, dann beginnt diese Kurve.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>From a newer version of the app</source>
        <translation>Aus einer neueren Version der App</translation>
    </message>
    <message>
        <source>From the first game to the latest: {figures}</source>
        <translation>Vom ersten bis zum letzten Spiel: {figures}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Mimes</source>
        <translation>Vorspielen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Noch keine Spieler</translation>
    </message>
    <message>
        <source>No share is known for these games.</source>
        <translation>Für diese Spiele ist kein Anteil bekannt.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Of maximum</source>
        <translation>Vom Maximum</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Ein Spiel spielen</translation>
    </message>
    <message>
        <source>Play a game, and everyone’s wins and best words will be here.</source>
        <translation>Nach dem ersten Spiel stehen hier die Siege und besten Wörter von allen.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points each</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Points, game by game</source>
        <translation>Punkte, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Put them together</source>
        <translation>Zusammenlegen</translation>
    </message>
    <message>
        <source>Reading the games: {percent}%</source>
        <translation>Spiele werden gelesen: {percent} %</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Spiele werden gelesen…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Round {number}: {kind}</source>
        <translation>Runde {number}: {kind}</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Gespeichert als {path}</translation>
    </message>
    <message numerus="yes">
        <source>Saved as {path}, without %n unreadable game(s)</source>
        <translation>
            <numerusform>Gespeichert als {path}, ohne %n unlesbares Spiel</numerusform>
            <numerusform>Gespeichert als {path}, ohne %n unlesbare Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Spielzettel</translation>
    </message>
    <message>
        <source>Scored in</source>
        <translation>Gepunktet</translation>
    </message>
    <message>
        <source>Separate {name} again</source>
        <translation>{name} wieder trennen</translation>
    </message>
    <message>
        <source>Share of the maximum (%)</source>
        <translation>Anteil am Maximum (%)</translation>
    </message>
    <message>
        <source>Share of the maximum, game by game</source>
        <translation>Anteil am Maximum, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Target: {number}</source>
        <translation>Ziel: {number}</translation>
    </message>
    <message>
        <source>The best words are not known: the dictionary {name} is no longer on this computer.</source>
        <translation>Die besten Wörter sind unbekannt: Das Wörterbuch {name} ist nicht mehr auf diesem Computer.</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>Der Papierkorb ist leer</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Das Spiel ist wieder da.</translation>
    </message>
    <message>
        <source>The game is gone.</source>
        <translation>Das Spiel ist gelöscht.</translation>
    </message>
    <message>
        <source>The game is in the bin.</source>
        <translation>Das Spiel ist im Papierkorb.</translation>
    </message>
    <message>
        <source>The name is changed.</source>
        <translation>Der Name ist geändert.</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Diese Datei</translation>
    </message>
    <message>
        <source>This is still being played, so it is hidden.</source>
        <translation>Das wird noch gespielt und bleibt darum verdeckt.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Turn {number}: {name} rolled</source>
        <translation>Zug {number}: {name} hat gewürfelt</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Sieg für {name}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>a slip was mended</source>
        <translation>Versehen ausgebessert</translation>
    </message>
    <message>
        <source>amended</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt's pattern letters</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>had not joined yet</source>
        <translation>noch nicht dabei</translation>
    </message>
    <message numerus="yes">
        <source>missed %n round(s)</source>
        <translation>
            <numerusform>%n Runde verpasst</numerusform>
            <numerusform>%n Runden verpasst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>missed %n turn(s)</source>
        <translation>
            <numerusform>%n Zug verpasst</numerusform>
            <numerusform>%n Züge verpasst</numerusform>
        </translation>
    </message>
    <message>
        <source>not entered</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>ausgesetzt</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>mit Tipp</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day}, {time}</translation>
    </message>
    <message>
        <source>{name} can now be tapped into a seat.</source>
        <translation>{name} kann jetzt mit einem Klick Platz nehmen.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} ist wieder da.</translation>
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
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Board for the room</source>
        <translation>Tafel für alle</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Dice, mimes and shouting, for 2 to 6</source>
        <translation>Würfeln, vorspielen und rufen, für 2 bis 6</translation>
    </message>
    <message>
        <source>Family league</source>
        <translation>Familienliga</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Letters, numbers and a conundrum, for 2 to 12</source>
        <translation>Buchstaben, Zahlen und ein Rätselwort, für 2 bis 12</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>{game} spielen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Same table, new game</source>
        <translation>Gleicher Tisch, neues Spiel</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The last game again</source>
        <translation>Letztes Spiel noch mal</translation>
    </message>
    <message>
        <source>Three new rounds every day</source>
        <translation>Jeden Tag drei neue Runden</translation>
    </message>
</context>
<context>
    <name>house_rules</name>
    <message>
        <source>A mimed word must come from the dice</source>
        <translation>Das vorgespielte Wort muss aus den Würfeln kommen</translation>
    </message>
    <message>
        <source>A roll with no wilds still gets one</source>
        <translation>Ein Wurf ohne Joker bekommt trotzdem einen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Beide Spiele</translation>
    </message>
    <message>
        <source>Cards of each letter</source>
        <translation>Karten je Buchstabe</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Schulklasse</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Countdown: conundrum</source>
        <translation>Countdown: Rätselwort</translation>
    </message>
    <message>
        <source>Countdown: letters</source>
        <translation>Countdown: Buchstaben</translation>
    </message>
    <message>
        <source>Countdown: numbers</source>
        <translation>Countdown: Zahlen</translation>
    </message>
    <message>
        <source>Crashword</source>
        <translation>Crashword</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Every false CRASH silences for the next roll</source>
        <translation>Nach jedem falschen CRASH einen Wurf schweigen</translation>
    </message>
    <message>
        <source>Every round</source>
        <translation>Jede Runde</translation>
    </message>
    <message>
        <source>Every valid answer scores, not just the best</source>
        <translation>Jede gültige Antwort punktet, nicht nur die beste</translation>
    </message>
    <message>
        <source>Everyone, in writing</source>
        <translation>Alle, schriftlich</translation>
    </message>
    <message>
        <source>Faces of the letter dice</source>
        <translation>Seiten der Buchstabenwürfel</translation>
    </message>
    <message>
        <source>Fewest and most letters in a conundrum</source>
        <translation>Mindest- und Höchstlänge eines Rätselworts</translation>
    </message>
    <message>
        <source>Fewest consonants</source>
        <translation>Mindestzahl an Konsonanten</translation>
    </message>
    <message>
        <source>Fewest letters in a word</source>
        <translation>Mindestlänge eines Wortes</translation>
    </message>
    <message>
        <source>Fewest vowels</source>
        <translation>Mindestzahl an Vokalen</translation>
    </message>
    <message>
        <source>Giving answers</source>
        <translation>Antworten abgeben</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>How hard the conundrums are</source>
        <translation>Schwierigkeit der Rätselwörter</translation>
    </message>
    <message>
        <source>How hard the targets are</source>
        <translation>Schwierigkeit der Ziele</translation>
    </message>
    <message>
        <source>How many large cards may be picked</source>
        <translation>Wie viele große Zahlen erlaubt sind</translation>
    </message>
    <message>
        <source>If the game is tied</source>
        <translation>Bei Gleichstand</translation>
    </message>
    <message>
        <source>In French</source>
        <translation>Auf Französisch</translation>
    </message>
    <message>
        <source>In German</source>
        <translation>Auf Deutsch</translation>
    </message>
    <message>
        <source>In Spanish</source>
        <translation>Auf Spanisch</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Junior</translation>
    </message>
    <message>
        <source>Letters on the board</source>
        <translation>Buchstaben auf dem Brett</translation>
    </message>
    <message>
        <source>Lowest and highest target</source>
        <translation>Kleinstes und größtes Ziel</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Rundenfolge</translation>
    </message>
    <message>
        <source>Pack of conundrums</source>
        <translation>Rätselwort-Paket</translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation>Laptop weitergeben</translation>
    </message>
    <message>
        <source>Play sudden-death conundrums</source>
        <translation>Stechen mit Rätselwörtern</translation>
    </message>
    <message>
        <source>Points for a conundrum</source>
        <translation>Punkte für ein Rätselwort</translation>
    </message>
    <message>
        <source>Points for each letter of a word that uses them all</source>
        <translation>Punkte je Buchstabe, wenn ein Wort alle nutzt</translation>
    </message>
    <message>
        <source>Points for exact, within 5 and within 10</source>
        <translation>Punkte für genau, bis 5 und bis 10 daneben</translation>
    </message>
    <message>
        <source>Points lost for a penalty</source>
        <translation>Punktabzug bei einer Strafe</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Punkte zum Sieg</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Schnelles Spiel</translation>
    </message>
    <message>
        <source>Seconds on the clock (0 for no clock)</source>
        <translation>Sekunden auf der Uhr (0: ohne Uhr)</translation>
    </message>
    <message>
        <source>Seconds to enter an answer after claiming it</source>
        <translation>Sekunden zum Eintippen einer angesagten Antwort</translation>
    </message>
    <message>
        <source>Separately for each kind of round</source>
        <translation>Getrennt für jede Rundenart</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Den Sieg teilen</translation>
    </message>
    <message>
        <source>Television, 14 rounds</source>
        <translation>Fernsehen, 14 Runden</translation>
    </message>
    <message>
        <source>Television, 15 rounds</source>
        <translation>Fernsehen, 15 Runden</translation>
    </message>
    <message>
        <source>Television, 9 rounds</source>
        <translation>Fernsehen, 9 Runden</translation>
    </message>
    <message>
        <source>The app, at random</source>
        <translation>Die App, zufällig</translation>
    </message>
    <message>
        <source>The app, so that it can always be reached</source>
        <translation>Die App, immer erreichbar</translation>
    </message>
    <message>
        <source>The choice moves left</source>
        <translation>Die Wahl wandert nach links</translation>
    </message>
    <message>
        <source>The first to buzz</source>
        <translation>Wer zuerst drückt</translation>
    </message>
    <message>
        <source>The four large cards</source>
        <translation>Die vier großen Zahlen</translation>
    </message>
    <message>
        <source>The player who places the cards</source>
        <translation>Wer die Karten legt</translation>
    </message>
    <message>
        <source>The table may end the clock early</source>
        <translation>Der Tisch darf die Uhr früher beenden</translation>
    </message>
    <message>
        <source>Who answers a conundrum</source>
        <translation>Wer das Rätselwort löst</translation>
    </message>
    <message>
        <source>Who sets the target</source>
        <translation>Wer das Ziel festlegt</translation>
    </message>
    <message>
        <source>Whoever buzzes may look through the filter</source>
        <translation>Wer drückt, darf durch den Filter sehen</translation>
    </message>
    <message>
        <source>Working may use fractions</source>
        <translation>Brüche sind erlaubt</translation>
    </message>
    <message>
        <source>Write on paper, then read out</source>
        <translation>Aufschreiben, dann vorlesen</translation>
    </message>
</context>
<context>
    <name>how_to_play</name>
    <message>
        <source>A CRASH is false if no skull shows, even before the letter dice are rolled.</source>
        <translation>Ein CRASH ist falsch, wenn kein Totenkopf daliegt, auch vor dem Buchstabenwurf.</translation>
    </message>
    <message>
        <source>A called skull beats a star, and a star beats a hand.</source>
        <translation>Ein gerufener Totenkopf schlägt den Stern, und der Stern schlägt die Hand.</translation>
    </message>
    <message>
        <source>A failed call costs the same. If nobody calls, the roller pays. Scores stop at 0.</source>
        <translation>Eine verpatzte Ansage kostet genauso viel. Sagt niemand an, zahlt, wer gewürfelt hat. Unter 0 geht es nicht.</translation>
    </message>
    <message>
        <source>A hint, for a player who has that help</source>
        <translation>Ein Tipp, wenn du diese Hilfe hast</translation>
    </message>
    <message>
        <source>A skull called after the bell is too late, but costs nothing.</source>
        <translation>Ein Ruf nach dem Gong kommt für den Totenkopf zu spät, kostet aber nichts.</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Ein Wort braucht mindestens %n Buchstaben.</numerusform>
            <numerusform>Ein Wort braucht mindestens %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A word with every card gets %n point(s).</source>
        <translation>
            <numerusform>Ein Wort mit allen Karten bringt %n Punkt.</numerusform>
            <numerusform>Ein Wort mit allen Karten bringt %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong word gets nothing, and beats nobody.</source>
        <translation>Ein falsches Wort bringt nichts und schlägt niemanden.</translation>
    </message>
    <message>
        <source>After a false CRASH you must keep quiet for this roll and the next.</source>
        <translation>Nach einem falschen CRASH musst du bei diesem und dem nächsten Wurf schweigen.</translation>
    </message>
    <message>
        <source>After the clock, pass the laptop and type your answers in secret.</source>
        <translation>Ist die Zeit um, geht der Laptop herum: Tippe deine Antwort geheim ein.</translation>
    </message>
    <message>
        <source>Amend an answer</source>
        <translation>Antwort korrigieren</translation>
    </message>
    <message>
        <source>Any real word of all the letters is right.</source>
        <translation>Jedes echte Wort aus allen Buchstaben ist richtig.</translation>
    </message>
    <message>
        <source>Anyone may sit out, come back or join between rounds or turns.</source>
        <translation>Zwischen Runden oder Zügen darf man aussetzen, wieder einsteigen oder neu mitspielen.</translation>
    </message>
    <message numerus="yes">
        <source>At the bell you have %n second(s) to finish typing. Then your word stands as it is.</source>
        <translation>
            <numerusform>Nach dem Gong hast du %n Sekunde zum Fertigtippen. Dann gilt dein Wort, wie es ist.</numerusform>
            <numerusform>Nach dem Gong hast du %n Sekunden zum Fertigtippen. Dann gilt dein Wort, wie es ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call a vowel or a consonant</source>
        <translation>Vokal oder Konsonant wählen</translation>
    </message>
    <message>
        <source>Change a call on a star</source>
        <translation>Eine Ansage beim Stern ändern</translation>
    </message>
    <message numerus="yes">
        <source>Collect the most points in %n round(s).</source>
        <translation>
            <numerusform>Sammle in %n Runde die meisten Punkte.</numerusform>
            <numerusform>Sammle in %n Runden die meisten Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum (C)</source>
        <translation>Rätselwort (C)</translation>
    </message>
    <message>
        <source>Deal this puzzle anew</source>
        <translation>Diese Aufgabe neu geben</translation>
    </message>
    <message>
        <source>Draw a target</source>
        <translation>Ein Ziel auslosen</translation>
    </message>
    <message>
        <source>Enter cards by hand</source>
        <translation>Karten selbst eingeben</translation>
    </message>
    <message>
        <source>Every real word gets a point a letter.</source>
        <translation>Jedes echte Wort bringt einen Punkt pro Buchstabe.</translation>
    </message>
    <message>
        <source>Every step must give a whole number above zero.</source>
        <translation>Jeder Schritt muss eine ganze Zahl über null ergeben.</translation>
    </message>
    <message>
        <source>Everyone who is near enough scores.</source>
        <translation>Alle, die nah genug sind, punkten.</translation>
    </message>
    <message>
        <source>Fill the board with letters</source>
        <translation>Das Brett mit Buchstaben füllen</translation>
    </message>
    <message>
        <source>Find one long word. No card can be in it twice.</source>
        <translation>Finde ein langes Wort. Keine Karte darf zweimal vorkommen.</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Four of one colour? That player takes over, with four wilds.</source>
        <translation>Vier in einer Farbe? Wer sie hat, übernimmt mit vier Jokern.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Get near the target with + − × ÷. No card can be used twice.</source>
        <translation>Komm mit + − × ÷ nah ans Ziel. Keine Karte darf zweimal vorkommen.</translation>
    </message>
    <message>
        <source>Hand: act out a word. Its consonants are your points; its vowels go to the guesser.</source>
        <translation>Hand: Spiel ein Wort vor. Die Konsonanten sind deine Punkte; die Vokale bekommt, wer es errät.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>If a false CRASH cost you nothing, you must keep quiet for the next roll.</source>
        <translation>Hat dich ein falsches CRASH nichts gekostet, musst du beim nächsten Wurf schweigen.</translation>
    </message>
    <message>
        <source>If everyone is ready, you may stop early.</source>
        <translation>Wenn alle fertig sind, darf man früher aufhören.</translation>
    </message>
    <message>
        <source>If you all agree, you can overrule the dictionary.</source>
        <translation>Wenn sich alle einig sind, darf der Tisch das Wörterbuch überstimmen.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Know it? Press your key to stop the clock.</source>
        <translation>Du weißt es? Drück deine Taste, um die Uhr zu stoppen.</translation>
    </message>
    <message>
        <source>Letters round (L)</source>
        <translation>Buchstabenrunde (L)</translation>
    </message>
    <message>
        <source>Level at the end? The leaders play conundrums until one wins.</source>
        <translation>Gleichstand am Ende? Die Besten lösen Rätselwörter, bis jemand gewinnt.</translation>
    </message>
    <message>
        <source>Level at the end? You share the win.</source>
        <translation>Gleichstand am Ende? Der Sieg wird geteilt.</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Wort nachschlagen</translation>
    </message>
    <message>
        <source>Mistakes cost no points.</source>
        <translation>Fehler kosten keine Punkte.</translation>
    </message>
    <message>
        <source>Mistyped? Until the round is scored, you may mend one slip.</source>
        <translation>Vertippt? Bis die Runde gewertet ist, darfst du ein Versehen ausbessern.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>No answer; look through the filter; suggest a word to mime</source>
        <translation>Keine Antwort; durch den Filter sehen; Wort zum Vorspielen vorschlagen</translation>
    </message>
    <message>
        <source>None in your colour? It is the next player’s turn.</source>
        <translation>Keiner in deiner Farbe? Dann geht es reihum weiter.</translation>
    </message>
    <message>
        <source>None in your colour? You still get one wild.</source>
        <translation>Keiner in deiner Farbe? Du bekommst trotzdem einen Joker.</translation>
    </message>
    <message>
        <source>Numbers round (N)</source>
        <translation>Zahlenrunde (N)</translation>
    </message>
    <message>
        <source>Of equal calls, the first goes first. If it fails, the next tries.</source>
        <translation>Bei gleichen Ansagen kommt die frühere zuerst. Scheitert sie, folgt die nächste.</translation>
    </message>
    <message>
        <source>Once the calls or the mime begin, it is too late for the skull.</source>
        <translation>Sobald Ansagen oder Vorspielen beginnen, ist es für den Totenkopf zu spät.</translation>
    </message>
    <message>
        <source>Only the longest words score: a point a letter.</source>
        <translation>Nur die längsten Wörter punkten: ein Punkt pro Buchstabe.</translation>
    </message>
    <message>
        <source>Only the nearest players score.</source>
        <translation>Nur wer am nächsten liegt, punktet.</translation>
    </message>
    <message>
        <source>Or look through the filter, and say whether you were right.</source>
        <translation>Oder sieh durch den Filter und sag, ob du richtig lagst.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Strafen</translation>
    </message>
    <message>
        <source>Pick a large or a small number</source>
        <translation>Große oder kleine Zahl wählen</translation>
    </message>
    <message>
        <source>Pick six numbers, so many of them large</source>
        <translation>Sechs Zahlen nehmen, davon so viele große</translation>
    </message>
    <message>
        <source>Points: {exact} for the target, {near} within {close} of it, {far} within {wide}.</source>
        <translation>Punkte: {exact} für das Ziel, {near} bei höchstens {close} daneben, {far} bei höchstens {wide}.</translation>
    </message>
    <message>
        <source>Press the gold button</source>
        <translation>Den goldenen Knopf drücken</translation>
    </message>
    <message numerus="yes">
        <source>Race your pegs to %n point(s).</source>
        <translation>
            <numerusform>Bring deine Stecker zuerst auf %n Punkt.</numerusform>
            <numerusform>Bring deine Stecker zuerst auf %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: you get %n point(s).</source>
        <translation>
            <numerusform>Richtig: Du bekommst %n Punkt.</numerusform>
            <numerusform>Richtig: Du bekommst %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll the joker dice. Each one in your colour is a wild: any letter you like.</source>
        <translation>Wirf die Farbwürfel. Jeder in deiner Farbe ist ein Joker: ein Buchstabe nach Wahl.</translation>
    </message>
    <message>
        <source>Roll the letter dice and build one word. It gets a point a letter.</source>
        <translation>Wirf die Buchstabenwürfel und leg ein Wort. Es bringt einen Punkt pro Buchstabe.</translation>
    </message>
    <message>
        <source>See the other score sheets</source>
        <translation>Die anderen Spielzettel ansehen</translation>
    </message>
    <message>
        <source>Skull: be first to shout CRASH with your key, and the turn is yours.</source>
        <translation>Totenkopf: Ruf mit deiner Taste zuerst CRASH, und der Zug gehört dir.</translation>
    </message>
    <message>
        <source>Small cards are 1 to 10. Large cards are {cards}; you may take this many: {counts}.</source>
        <translation>Kleine Zahlen sind 1 bis 10. Große sind {cards}; so viele darfst du nehmen: {counts}.</translation>
    </message>
    <message>
        <source>Star, hand and skull</source>
        <translation>Stern, Hand und Totenkopf</translation>
    </message>
    <message>
        <source>Star: anyone may call the length of a word they can see. The highest call spells it.</source>
        <translation>Stern: Alle dürfen die Länge eines Wortes ansagen, das sie sehen. Die höchste Ansage legt es.</translation>
    </message>
    <message>
        <source>Start or pause the clock; roll the dice</source>
        <translation>Uhr starten oder anhalten; würfeln</translation>
    </message>
    <message>
        <source>That’s my number; send everyone’s answers</source>
        <translation>Mein Ergebnis; alle Antworten abschicken</translation>
    </message>
    <message>
        <source>The app draws a target that can be reached, {low} to {high}.</source>
        <translation>Die App zieht ein erreichbares Ziel, von {low} bis {high}.</translation>
    </message>
    <message>
        <source>The app draws a target, {low} to {high}.</source>
        <translation>Die App zieht ein Ziel, von {low} bis {high}.</translation>
    </message>
    <message>
        <source>The chooser calls vowel or consonant for {cards} cards, then starts the clock.</source>
        <translation>Wer wählt, sagt für {cards} Karten Vokal oder Konsonant und startet dann die Uhr.</translation>
    </message>
    <message>
        <source>The chooser picks six cards, then starts the clock.</source>
        <translation>Wer wählt, nimmt sechs Karten und startet dann die Uhr.</translation>
    </message>
    <message>
        <source>The clock always runs to the end.</source>
        <translation>Die Uhr läuft immer bis zum Ende.</translation>
    </message>
    <message>
        <source>The dice must spell the word that you act.</source>
        <translation>Die Würfel müssen das Wort ergeben, das du vorspielst.</translation>
    </message>
    <message>
        <source>The dictionary is “{name}”. Plurals count; names and abbreviations do not.</source>
        <translation>Das Wörterbuch ist „{name}“. Die Mehrzahl zählt, Namen und Abkürzungen nicht.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>The letters are jumbled. Find the word that uses them all.</source>
        <translation>Die Buchstaben sind durcheinander. Finde das Wort, das alle nutzt.</translation>
    </message>
    <message>
        <source>The player after the chooser sets a secret target, {low} to {high}.</source>
        <translation>Wer links von der wählenden Person sitzt, legt ein geheimes Ziel fest, von {low} bis {high}.</translation>
    </message>
    <message>
        <source>The same answer; more time; peek at a word to mime</source>
        <translation>Gleiche Antwort; mehr Zeit; Wort zum Vorspielen ansehen</translation>
    </message>
    <message>
        <source>The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!</source>
        <translation>Das Wort CRASH bringt 5 Punkte und einen Extrazug. CRASHWORD gewinnt das Spiel!</translation>
    </message>
    <message>
        <source>The youngest is the first chooser. Each round, it is the next player.</source>
        <translation>Wer am jüngsten ist, wählt zuerst. Jede Runde geht es reihum weiter.</translation>
    </message>
    <message>
        <source>The youngest is the first chooser. Take turns for each kind of round.</source>
        <translation>Wer am jüngsten ist, wählt zuerst. Dann geht es für jede Rundenart reihum.</translation>
    </message>
    <message>
        <source>There is no time limit: go on when everyone is ready.</source>
        <translation>Es gibt kein Zeitlimit: Es geht weiter, wenn alle bereit sind.</translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n consonant(s).</source>
        <translation>
            <numerusform>Es muss mindestens %n Konsonant dabei sein.</numerusform>
            <numerusform>Es müssen mindestens %n Konsonanten dabei sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n vowel(s).</source>
        <translation>
            <numerusform>Es muss mindestens %n Vokal dabei sein.</numerusform>
            <numerusform>Es müssen mindestens %n Vokale dabei sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time and words</source>
        <translation>Zeit und Wörter</translation>
    </message>
    <message>
        <source>To score, show how you did it, or have it checked on paper. A wrong sum gets nothing.</source>
        <translation>Zeig deinen Rechenweg oder lass ihn auf Papier prüfen, um zu punkten. Eine falsche Rechnung bringt nichts.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Whatever your plaque says: claim, buzz, call, guess or CRASH</source>
        <translation>Was bei deinem Namen steht: melden, drücken, ansagen, raten oder CRASH</translation>
    </message>
    <message>
        <source>Whoever has the best presses their key and enters it. Then the others may match or beat it.</source>
        <translation>Wer die beste Antwort hat, drückt die eigene Taste und gibt sie ein. Dann dürfen die anderen gleichziehen oder überbieten.</translation>
    </message>
    <message>
        <source>Wilds can help to spell both. CRASHWORD scores 9.</source>
        <translation>Joker dürfen bei beiden helfen. CRASHWORD zählt 9.</translation>
    </message>
    <message numerus="yes">
        <source>Write it down. Every right answer gets %n point(s).</source>
        <translation>
            <numerusform>Schreib es auf. Jede richtige Antwort bringt %n Punkt.</numerusform>
            <numerusform>Schreib es auf. Jede richtige Antwort bringt %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write your answer on paper. After the bell, compare them aloud.</source>
        <translation>Schreib deine Antwort auf. Nach dem Gong wird laut verglichen.</translation>
    </message>
    <message>
        <source>Wrong: you are out of this round, and the others carry on.</source>
        <translation>Falsch: Du bist in dieser Runde raus, und die anderen machen weiter.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) to think.</source>
        <translation>
            <numerusform>Du hast %n Sekunde zum Nachdenken.</numerusform>
            <numerusform>Du hast %n Sekunden zum Nachdenken.</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep the wilds and roll the letter dice again.</source>
        <translation>Du behältst die Joker und wirfst die Buchstabenwürfel neu.</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s) for a wrong word, no word, a failed mime or a false CRASH.</source>
        <translation>
            <numerusform>Du verlierst %n Punkt für ein falsches Wort, kein Wort, ein nicht erratenes Wort oder ein falsches CRASH.</numerusform>
            <numerusform>Du verlierst %n Punkte für ein falsches Wort, kein Wort, ein nicht erratenes Wort oder ein falsches CRASH.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may act any real word, whatever the dice show.</source>
        <translation>Du darfst jedes echte Wort vorspielen, egal was die Würfel zeigen.</translation>
    </message>
    <message>
        <source>You may use fractions on the way.</source>
        <translation>Unterwegs darfst du Brüche nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>You then have %n second(s) to type your word.</source>
        <translation>
            <numerusform>Dann hast du %n Sekunde, um dein Wort zu tippen.</numerusform>
            <numerusform>Dann hast du %n Sekunden, um dein Wort zu tippen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your house rules</source>
        <translation>Deine Hausregeln</translation>
    </message>
    <message>
        <source>Your key calls one more than the highest call. + and − change it.</source>
        <translation>Deine Taste sagt eins mehr an als die höchste Ansage. + und − ändern das.</translation>
    </message>
    <message>
        <source>Your own key</source>
        <translation>Deine Taste</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>{mark} marks our own ruling, where the box does not say.</source>
        <translation>{mark} zeigt unsere eigene Regel, wo das Original nichts sagt.</translation>
    </message>
    <message>
        <source>{rule}: {value} (in the box: {box})</source>
        <translation>{rule}: {value} (im Original: {box})</translation>
    </message>
    <message>
        <source>{rule}: {value} (our ruling: {box})</source>
        <translation>{rule}: {value} (unsere Regel: {box})</translation>
    </message>
</context>
<context>
    <name>importing</name>
    <message>
        <source>At colons</source>
        <translation>An Doppelpunkten</translation>
    </message>
    <message>
        <source>At commas</source>
        <translation>An Kommas</translation>
    </message>
    <message>
        <source>At dashes</source>
        <translation>An Strichen</translation>
    </message>
    <message>
        <source>At semicolons</source>
        <translation>An Semikolons</translation>
    </message>
    <message>
        <source>At spaces</source>
        <translation>An Leerzeichen</translation>
    </message>
    <message>
        <source>At tabs</source>
        <translation>An Tabs</translation>
    </message>
    <message>
        <source>At upright bars</source>
        <translation>An senkrechten Strichen</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>Do not split</source>
        <translation>Nicht trennen</translation>
    </message>
    <message>
        <source>Heading rows</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>Nichts wird weggelassen.</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>{name} wird geöffnet…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Split into columns</source>
        <translation>In Spalten trennen</translation>
    </message>
    <message>
        <source>Text files and spreadsheets (*.txt *.csv *.tsv *.dic *.xlsx *.xls *.ods)</source>
        <translation>Textdateien und Tabellen (*.txt *.csv *.tsv *.dic *.xlsx *.xls *.ods)</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>Es gibt nichts zu importieren.</translation>
    </message>
    <message>
        <source>Tick the columns to take. Whatever is crossed out will be left out.</source>
        <translation>Hake die Spalten an, die du willst. Was durchgestrichen ist, wird weggelassen.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Enter</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Delete the last one</source>
        <translation>Letztes Zeichen löschen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>Bild↓</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Return</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
</context>
<context>
    <name>league</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level</source>
        <translation>
            <numerusform>%n Remis</numerusform>
            <numerusform>%n Remis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Against {name}: {ahead} ahead, {level} level, {behind} behind</source>
        <translation>Gegen {name}: {ahead}-mal vorn, {level}-mal gleichauf, {behind}-mal hinten</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Beide Spiele</translation>
    </message>
    <message>
        <source>Every game that two or more of you finish counts here.</source>
        <translation>Hier zählt jedes Spiel, das mindestens zwei zu Ende spielen.</translation>
    </message>
    <message>
        <source>Family league</source>
        <translation>Familienliga</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>How often each has finished ahead of the other</source>
        <translation>Wie oft wer vor dem anderen lag</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>No games yet in {period}</source>
        <translation>{period}: noch keine Spiele</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>lately</source>
        <translation>zuletzt</translation>
    </message>
    <message>
        <source>win</source>
        <comment>under a 1</comment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>wins</source>
        <comment>under a figure</comment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name} im direkten Vergleich</translation>
    </message>
    <message>
        <source>{period}: {name} is top</source>
        <translation>{period}: {name} führt</translation>
    </message>
</context>
<context>
    <name>look_up</name>
    <message>
        <source>Dictionary: {name}</source>
        <translation>Wörterbuch: {name}</translation>
    </message>
    <message>
        <source>Look it up online</source>
        <translation>Online nachschlagen</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Wort nachschlagen</translation>
    </message>
    <message>
        <source>One of your allowed words</source>
        <translation>Ein Hauswort, das immer erlaubt ist</translation>
    </message>
    <message>
        <source>One of your banned words</source>
        <translation>Ein Hauswort, das nie erlaubt ist</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Tippe ein Wort</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <translation>{reason}; dort steht {words}</translation>
    </message>
    <message>
        <source>✓ {word} is allowed</source>
        <translation>✓ {word} ist erlaubt</translation>
    </message>
    <message>
        <source>✗ {word} is not allowed</source>
        <translation>✗ {word} ist nicht erlaubt</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber</translation>
    </message>
    <message>
        <source>&amp;Amend an answer…</source>
        <translation>&amp;Antwort korrigieren…</translation>
    </message>
    <message>
        <source>&amp;Board for the room</source>
        <translation>&amp;Tafel für alle</translation>
    </message>
    <message>
        <source>&amp;Deal this puzzle anew…</source>
        <translation>Diese Aufgabe &amp;neu geben…</translation>
    </message>
    <message>
        <source>&amp;Enter cards by hand…</source>
        <translation>&amp;Karten selbst eingeben…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Finish now…</source>
        <translation>Jetzt &amp;beenden…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;House rules…</source>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;Join the game…</source>
        <translation>&amp;Mitspielen…</translation>
    </message>
    <message>
        <source>&amp;Look up a word…</source>
        <translation>Wort &amp;nachschlagen…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>Spiel ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Words and conundrums…</source>
        <translation>&amp;Wörter und Rätselwörter…</translation>
    </message>
    <message>
        <source>C&amp;ome back</source>
        <translation>&amp;Wieder einsteigen</translation>
    </message>
    <message>
        <source>Dail&amp;y puzzle…</source>
        <translation>Ta&amp;gesrätsel…</translation>
    </message>
    <message>
        <source>Family &amp;league</source>
        <translation>Familien&amp;liga</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>New &amp;Countdown…</source>
        <translation>&amp;Countdown spielen…</translation>
    </message>
    <message>
        <source>New Crash&amp;word…</source>
        <translation>Crash&amp;word spielen…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>P&amp;ractice…</source>
        <translation>Ü&amp;ben…</translation>
    </message>
    <message>
        <source>S&amp;it out</source>
        <translation>Au&amp;ssetzen</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>Gespeicherte Spiele (*.json)</translation>
    </message>
    <message>
        <source>Second window for a &amp;television</source>
        <translation>Zweites Fenster für den &amp;Fernseher</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message>
        <source>--count must be from 1 to {most}</source>
        <translation>--count muss zwischen 1 und {most} liegen</translation>
    </message>
    <message>
        <source>--names applies only to the pad</source>
        <translation>--names gilt nur für pad</translation>
    </message>
    <message>
        <source>Enchant cannot open the dictionary {name}</source>
        <translation>das Wörterbuch {name} lässt sich mit Enchant nicht öffnen</translation>
    </message>
    <message>
        <source>a card comes first, and then a sign</source>
        <translation>zuerst kommt eine Karte, dann ein Rechenzeichen</translation>
    </message>
    <message>
        <source>a card has one scramble, so {scramble} is used and not {others}</source>
        <translation>eine Karte hat nur einen Buchstabensalat, darum gilt {scramble} und nicht {others}</translation>
    </message>
    <message>
        <source>a class list can have at most {most} names</source>
        <translation>eine Klassenliste darf höchstens {most} Namen haben</translation>
    </message>
    <message>
        <source>a closing bracket {bracket} is missing</source>
        <translation>eine schließende Klammer {bracket} fehlt</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>ein Kommentar</translation>
    </message>
    <message>
        <source>a head start goes from 0 to {most} points</source>
        <translation>ein Vorsprung geht von 0 bis {most} Punkte</translation>
    </message>
    <message>
        <source>a line can have at most {longest} characters</source>
        <translation>eine Zeile darf höchstens {longest} Zeichen haben</translation>
    </message>
    <message>
        <source>a line has the letters, and then one word or none</source>
        <translation>eine Zeile enthält die Buchstaben und dann ein Wort oder keines</translation>
    </message>
    <message>
        <source>a line is the cards, then the target, then any working after a colon</source>
        <translation>eine Zeile enthält die Karten, dann das Ziel und nach einem Doppelpunkt einen Rechenweg, falls es einen gibt</translation>
    </message>
    <message>
        <source>a name can have at most {longest} characters</source>
        <translation>ein Name darf höchstens {longest} Zeichen haben</translation>
    </message>
    <message>
        <source>a name cannot have tabs, line breaks or other unprintable characters</source>
        <translation>ein Name darf keine Tabs, Zeilenumbrüche oder anderen nicht druckbaren Zeichen enthalten</translation>
    </message>
    <message>
        <source>a name or abbreviation, by its capitals</source>
        <translation>wegen der Großschreibung ein Name oder eine Abkürzung</translation>
    </message>
    <message>
        <source>a number is missing after {sign}</source>
        <translation>nach {sign} fehlt eine Zahl</translation>
    </message>
    <message>
        <source>a number is missing before {sign}</source>
        <translation>vor {sign} fehlt eine Zahl</translation>
    </message>
    <message>
        <source>a number is missing between {first} and {second}</source>
        <translation>zwischen {first} und {second} fehlt eine Zahl</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>a row of totals</source>
        <translation>eine Summenzeile</translation>
    </message>
    <message>
        <source>a seat key cannot be a letter, because letters are for typing words</source>
        <translation>deine Taste darf kein Buchstabe sein, denn damit tippt man Wörter</translation>
    </message>
    <message>
        <source>a sign is missing after {after}</source>
        <translation>nach {after} fehlt ein Rechenzeichen</translation>
    </message>
    <message>
        <source>a spell checker cannot list its words, so there may be longer ones</source>
        <translation>eine Rechtschreibprüfung kann ihre Wörter nicht auflisten, es gibt also vielleicht längere</translation>
    </message>
    <message>
        <source>a step needs a number, a sign and another number</source>
        <translation>ein Schritt braucht eine Zahl, ein Rechenzeichen und noch eine Zahl</translation>
    </message>
    <message>
        <source>a step needs two different cards</source>
        <translation>ein Schritt braucht zwei verschiedene Karten</translation>
    </message>
    <message>
        <source>a sum is missing in brackets or beside =</source>
        <translation>in Klammern oder neben = fehlt eine Rechnung</translation>
    </message>
    <message>
        <source>a title can have at most {longest} printable characters</source>
        <translation>ein Titel darf höchstens {longest} druckbare Zeichen haben</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>ein Titel oder eine Überschrift</translation>
    </message>
    <message>
        <source>a word can be mended by one slip only, and never made longer</source>
        <translation>an einem Wort darf man nur ein Versehen ausbessern, und länger wird es nie</translation>
    </message>
    <message>
        <source>a word has 1 to {longest} letters of the dictionary’s alphabet</source>
        <translation>ein Wort hat 1 bis {longest} Buchstaben aus dem Alphabet des Wörterbuchs</translation>
    </message>
    <message>
        <source>a word has only the letters of the dictionary’s alphabet</source>
        <translation>ein Wort hat nur Buchstaben aus dem Alphabet des Wörterbuchs</translation>
    </message>
    <message>
        <source>a word needs at least {shortest} letters</source>
        <translation>ein Wort braucht mindestens {shortest} Buchstaben</translation>
    </message>
    <message>
        <source>accepted by the table</source>
        <translation>vom Tisch anerkannt</translation>
    </message>
    <message>
        <source>an answer can have at most {longest} characters</source>
        <translation>eine Antwort darf höchstens {longest} Zeichen haben</translation>
    </message>
    <message>
        <source>another player is already called {name}</source>
        <translation>jemand heißt schon {name}</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>die Lösungen</translation>
    </message>
    <message>
        <source>cannot move or delete {path}: {cause}</source>
        <translation>{path} lässt sich nicht verschieben oder löschen: {cause}</translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>{path} lässt sich nicht lesen: {cause}</translation>
    </message>
    <message>
        <source>cannot read “{text}”: use numbers, brackets and + − × ÷</source>
        <translation>nicht lesbar: „{text}“; nimm Zahlen, Klammern und + − × ÷</translation>
    </message>
    <message>
        <source>cannot write {path}: {cause}</source>
        <translation>{path} lässt sich nicht schreiben: {cause}</translation>
    </message>
    <message>
        <source>computer levels go from 1 to {levels}</source>
        <translation>die Computerstufen gehen von 1 bis {levels}</translation>
    </message>
    <message>
        <source>conundrums: {count}</source>
        <translation>übernommene Rätselwörter: {count}</translation>
    </message>
    <message>
        <source>every cell was taken as a name of its own; to take only some columns, head them “name”, or “first name” and “surname”</source>
        <translation>jede Zelle wurde als eigener Name genommen; um nur manche Spalten zu nehmen, überschreibe sie mit „Name“ oder mit „Vorname“ und „Nachname“</translation>
    </message>
    <message>
        <source>every column was taken; to take only one, give it the heading “word”</source>
        <translation>alle Spalten wurden genommen; um nur eine zu nehmen, überschreibe sie mit „Wörter“</translation>
    </message>
    <message>
        <source>every player needs a name</source>
        <translation>alle brauchen einen Namen</translation>
    </message>
    <message>
        <source>four of a colour: {name} has four wilds</source>
        <translation>vier in einer Farbe: {name} hat vier Joker</translation>
    </message>
    <message>
        <source>garbled (save the file as UTF-8)</source>
        <translation>unleserlich (speichere die Datei als UTF-8)</translation>
    </message>
    <message>
        <source>getting the {name} word list ready; this is done only once</source>
        <translation>die Wortliste {name} wird vorbereitet; das geschieht nur einmal</translation>
    </message>
    <message>
        <source>give 1 to {most} cards</source>
        <translation>gib 1 bis {most} Karten an</translation>
    </message>
    <message>
        <source>give 1 to {most} letters of the dictionary’s alphabet, with ? for a wild</source>
        <translation>gib 1 bis {most} Buchstaben aus dem Alphabet des Wörterbuchs an, mit ? für einen Joker</translation>
    </message>
    <message>
        <source>give a name of 1 to {longest} printable characters</source>
        <translation>gib einen Namen mit 1 bis {longest} druckbaren Zeichen an</translation>
    </message>
    <message>
        <source>give the cards and then --target N</source>
        <translation>gib die Karten an und dann --target N</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>die Schwierigkeit</translation>
    </message>
    <message>
        <source>in a column that is not ticked</source>
        <translation>in einer Spalte ohne Haken</translation>
    </message>
    <message>
        <source>in the dictionary</source>
        <translation>steht im Wörterbuch</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>der Inhalt ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>left out as {cause} ({count}, from line {line}): {examples}</source>
        <translation>weggelassen, da {cause} ({count}, ab Zeile {line}): {examples}</translation>
    </message>
    <message>
        <source>left out in column {column} ({count}, from line {line}): {examples}</source>
        <translation>weggelassen in Spalte {column} ({count}, ab Zeile {line}): {examples}</translation>
    </message>
    <message>
        <source>left out in columns {columns} ({count}, from line {line}): {examples}</source>
        <translation>weggelassen in den Spalten {columns} ({count}, ab Zeile {line}): {examples}</translation>
    </message>
    <message>
        <source>left out on the sheet “{name}” ({count})</source>
        <translation>weggelassen auf dem Blatt „{name}“ ({count})</translation>
    </message>
    <message>
        <source>line {line} kept, with a warning: {cause}</source>
        <translation>mit Warnung behalten wurde Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>line {line} skipped: {cause}</source>
        <translation>übersprungen wurde Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>line {line} was read as a title or heading: “{text}”</source>
        <translation>als Titel oder Überschrift gelesen wurde Zeile {line}: „{text}“</translation>
    </message>
    <message>
        <source>more than a card needs</source>
        <translation>mehr, als eine Karte braucht</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>der Spielschritt {number}: {cause}</translation>
    </message>
    <message>
        <source>names: {count}</source>
        <translation>übernommene Namen: {count}</translation>
    </message>
    <message>
        <source>no column is ticked</source>
        <translation>keine Spalte ist angehakt</translation>
    </message>
    <message>
        <source>no game has been saved yet</source>
        <translation>es wurde noch kein Spiel gespeichert</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>keine Zahl</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>die Datei oder der Ordner fehlt</translation>
    </message>
    <message>
        <source>no word</source>
        <translation>kein Wort</translation>
    </message>
    <message>
        <source>nobody called on the star that {name} rolled</source>
        <translation>keine Ansage beim Stern von {name}</translation>
    </message>
    <message>
        <source>not a name</source>
        <translation>kein Name</translation>
    </message>
    <message>
        <source>not easy, medium or hard</source>
        <translation>nicht easy, medium oder hard</translation>
    </message>
    <message>
        <source>not enough wilds for {letters}</source>
        <translation>nicht genug Joker für {letters}</translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>nicht im Wörterbuch</translation>
    </message>
    <message>
        <source>not one word of the cards' letters</source>
        <translation>kein einzelnes Wort aus den Buchstaben der Karten</translation>
    </message>
    <message>
        <source>on target</source>
        <translation>genau getroffen</translation>
    </message>
    <message>
        <source>other cells left out: {count}</source>
        <translation>weitere weggelassene Zellen: {count}</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>der Zugriff wurde verweigert</translation>
    </message>
    <message>
        <source>permission denied, or another program has it open</source>
        <translation>der Zugriff wurde verweigert, oder ein anderes Programm hat die Datei geöffnet</translation>
    </message>
    <message>
        <source>scrambles</source>
        <translation>der Buchstabensalat</translation>
    </message>
    <message>
        <source>show the sum that makes your number</source>
        <translation>zeig den Rechenweg zu deinem Ergebnis</translation>
    </message>
    <message>
        <source>skipped as {cause} ({count}, from line {line}): {examples}</source>
        <translation>übersprungen, da {cause} ({count}, ab Zeile {line}): {examples}</translation>
    </message>
    <message>
        <source>skipped: {count}</source>
        <translation>übersprungen: {count}</translation>
    </message>
    <message>
        <source>some puzzles could not be dealt at the grade asked for, and show none ({count})</source>
        <translation>manche Aufgaben gelangen nicht in der gewünschten Schwierigkeit und zeigen keine an ({count})</translation>
    </message>
    <message>
        <source>something unfit for children can be read in the scramble {scramble}</source>
        <translation>im Buchstabensalat {scramble} kann man etwas lesen, das nichts für Kinder ist</translation>
    </message>
    <message>
        <source>something went wrong in the app ({error}), and the log could not be kept: {cause}</source>
        <translation>in der App ist etwas schiefgegangen ({error}), und das Protokoll ließ sich nicht speichern: {cause}</translation>
    </message>
    <message>
        <source>something went wrong in the app; the details are in {path}</source>
        <translation>in der App ist etwas schiefgegangen; Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>struck out by the table</source>
        <translation>vom Tisch gestrichen</translation>
    </message>
    <message>
        <source>teams need at least {fewest} people</source>
        <translation>für Teams braucht es mindestens {fewest} Personen</translation>
    </message>
    <message>
        <source>that cannot be done now</source>
        <translation>das geht jetzt nicht</translation>
    </message>
    <message>
        <source>that die is in use, or shows another letter</source>
        <translation>dieser Würfel ist belegt oder zeigt einen anderen Buchstaben</translation>
    </message>
    <message>
        <source>that would be {pages} pages, and the limit is {most}; ask for fewer copies</source>
        <translation>das wären {pages} Seiten, erlaubt sind {most}; nimm weniger Kopien</translation>
    </message>
    <message>
        <source>the answer on the card</source>
        <translation>die Lösung auf der Karte</translation>
    </message>
    <message>
        <source>the answer {answer} may not be fit for children</source>
        <translation>die Lösung {answer} ist vielleicht nichts für Kinder</translation>
    </message>
    <message>
        <source>the board needs exactly {count} letters</source>
        <translation>das Brett braucht genau {count} Buchstaben</translation>
    </message>
    <message>
        <source>the board needs {count} numbers, each from 1 to {largest}</source>
        <translation>das Brett braucht {count} Zahlen, jede von 1 bis {largest}</translation>
    </message>
    <message>
        <source>the bracket {bracket} has no partner</source>
        <translation>zur Klammer {bracket} fehlt das Gegenstück</translation>
    </message>
    <message>
        <source>the card needs {fewest} to {most} letters</source>
        <translation>die Karte braucht {fewest} bis {most} Buchstaben</translation>
    </message>
    <message>
        <source>the cards already picked do not allow {count} large</source>
        <translation>mit den schon gewählten Karten geht „{count} große“ nicht</translation>
    </message>
    <message>
        <source>the dice cannot land like that</source>
        <translation>so können die Würfel nicht fallen</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the game in {path} is past the limit of {moves} moves, or {actions} with keystrokes</source>
        <translation>das Spiel in {path} überschreitet die Grenze von {moves} Spielschritten, oder {actions} mit Tastendrücken</translation>
    </message>
    <message>
        <source>the head start for {name} must be below the winning score of {score}</source>
        <translation>der Vorsprung für {name} muss unter der Siegpunktzahl {score} liegen</translation>
    </message>
    <message>
        <source>the length of {answer} is {length}, not {fewest} to {most} letters</source>
        <translation>die Länge von {answer} ist {length}, nicht {fewest} bis {most} Buchstaben</translation>
    </message>
    <message>
        <source>the letters of {answer} also spell {others}</source>
        <translation>die Buchstaben von {answer} ergeben auch {others}</translation>
    </message>
    <message>
        <source>the list has no names; put one on each line</source>
        <translation>die Liste enthält keine Namen; schreib einen pro Zeile</translation>
    </message>
    <message>
        <source>the name {name} is already in use</source>
        <translation>der Name {name} ist schon vergeben</translation>
    </message>
    <message>
        <source>the name {name} is built in; choose another</source>
        <translation>der Name {name} ist fest vergeben; wähle einen anderen</translation>
    </message>
    <message>
        <source>the number of large cards must be {counts}</source>
        <translation>so viele große Zahlen sind erlaubt: {counts}</translation>
    </message>
    <message>
        <source>the pack is too small, so conundrums repeat (different ones: {count})</source>
        <translation>das Paket ist zu klein, darum wiederholen sich Rätselwörter (verschiedene: {count})</translation>
    </message>
    <message>
        <source>the printer did not take the pages; check it, or save them as a PDF</source>
        <translation>der Drucker hat die Seiten nicht angenommen; prüfe ihn oder speichere sie als PDF</translation>
    </message>
    <message>
        <source>the printer refused the pages ({cause}); check it, or save them as a PDF</source>
        <translation>der Drucker hat die Seiten abgelehnt ({cause}); prüfe ihn oder speichere sie als PDF</translation>
    </message>
    <message>
        <source>the rest must be consonants, to make at least {fewest}</source>
        <translation>jetzt nur noch Konsonanten, damit es mindestens {fewest} sind</translation>
    </message>
    <message>
        <source>the rest must be vowels, to make at least {fewest}</source>
        <translation>jetzt nur noch Vokale, damit es mindestens {fewest} sind</translation>
    </message>
    <message>
        <source>the scramble is the same as the answer, {answer}</source>
        <translation>der Buchstabensalat ist gleich der Lösung {answer}</translation>
    </message>
    <message>
        <source>the scramble {scramble} does not have the same letters as {answer}</source>
        <translation>der Buchstabensalat {scramble} hat nicht dieselben Buchstaben wie {answer}</translation>
    </message>
    <message>
        <source>the table can overrule the dictionary, but not the cards</source>
        <translation>der Tisch darf das Wörterbuch überstimmen, aber nicht die Karten</translation>
    </message>
    <message>
        <source>the table can rule only on the last word, until the next roll</source>
        <translation>der Tisch kann nur über das letzte Wort entscheiden, bis zum nächsten Wurf</translation>
    </message>
    <message>
        <source>the target must be from {low} to {high}</source>
        <translation>das Ziel muss zwischen {low} und {high} liegen</translation>
    </message>
    <message>
        <source>the two cells of each row were joined into one name; to put the first name first, head the columns “first name” and “surname”</source>
        <translation>die zwei Zellen jeder Zeile wurden zu einem Namen verbunden; damit der Vorname vorn steht, überschreibe die Spalten mit „Vorname“ und „Nachname“</translation>
    </message>
    <message>
        <source>the version should be {version}</source>
        <translation>die Version muss {version} sein</translation>
    </message>
    <message>
        <source>the window cannot open: {cause}; it needs a screen and Qt's system libraries, which packaging/launch.py installs</source>
        <translation>das Fenster lässt sich nicht öffnen: {cause}; es braucht einen Bildschirm und die Systembibliotheken von Qt, die packaging/launch.py installiert</translation>
    </message>
    <message>
        <source>the word must be as long as the call, which is {length}</source>
        <translation>das Wort muss so lang sein wie die Ansage: {length}</translation>
    </message>
    <message>
        <source>the word to mime must come from the dice and wilds</source>
        <translation>das Wort zum Vorspielen muss aus Würfeln und Jokern bestehen</translation>
    </message>
    <message>
        <source>the working ends on {value}, which is not whole</source>
        <translation>die Rechnung endet bei {value}, und das ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>the working makes {value}</source>
        <translation>die Rechnung ergibt {value}</translation>
    </message>
    <message>
        <source>the working makes {value}, not {declared}</source>
        <translation>die Rechnung ergibt {value}, nicht {declared}</translation>
    </message>
    <message>
        <source>the working makes {value}, which is {away} away from {target}</source>
        <translation>die Rechnung ergibt {value}, also {away} neben {target}</translation>
    </message>
    <message>
        <source>the working was wrong</source>
        <translation>die Rechnung war falsch</translation>
    </message>
    <message>
        <source>there are no saved house rules called {name}</source>
        <translation>es gibt keine gespeicherten Hausregeln namens {name}</translation>
    </message>
    <message>
        <source>there are only {count} cards</source>
        <translation>es gibt nur {count} Karten</translation>
    </message>
    <message>
        <source>there are only {count} of the letter {letter}</source>
        <translation>das {letter} gibt es nur {count}-mal</translation>
    </message>
    <message>
        <source>there are only {count} of the number {number}</source>
        <translation>die {number} gibt es nur {count}-mal</translation>
    </message>
    <message>
        <source>there is no answer</source>
        <translation>die Lösung fehlt</translation>
    </message>
    <message>
        <source>there is no card in that place</source>
        <translation>dort liegt keine Karte</translation>
    </message>
    <message>
        <source>there is no class list called {name}</source>
        <translation>es gibt keine Klassenliste namens {name}</translation>
    </message>
    <message>
        <source>there is no conundrum pack called {name}</source>
        <translation>es gibt kein Rätselwort-Paket namens {name}</translation>
    </message>
    <message>
        <source>there is no dictionary “{name}”; choose from {names}</source>
        <translation>das Wörterbuch „{name}“ gibt es nicht; wähle aus {names}</translation>
    </message>
    <message>
        <source>there is no file {path}</source>
        <translation>die Datei {path} gibt es nicht</translation>
    </message>
    <message>
        <source>there is no game called {name}</source>
        <translation>es gibt kein Spiel namens {name}</translation>
    </message>
    <message>
        <source>there is no hint to give this time</source>
        <translation>diesmal gibt es keinen Tipp</translation>
    </message>
    <message>
        <source>there is no house rule {key}; the nearest is {nearest}</source>
        <translation>die Hausregel {key} gibt es nicht; am ähnlichsten ist {nearest}</translation>
    </message>
    <message>
        <source>there is no imported word list called {name}</source>
        <translation>es gibt keine importierte Wortliste namens {name}</translation>
    </message>
    <message>
        <source>there is no preset, saved set or file called {name}; the presets are {presets}</source>
        <translation>es gibt keine Vorlage, gespeicherten Regeln oder Datei namens {name}; die Vorlagen sind {presets}</translation>
    </message>
    <message>
        <source>there is no such card</source>
        <translation>diese Karte gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such round</source>
        <translation>diese Runde gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>diesen Platz gibt es nicht</translation>
    </message>
    <message>
        <source>there is no text on the clipboard; copy the list in the other program first</source>
        <translation>in der Zwischenablage ist kein Text; kopiere die Liste zuerst im anderen Programm</translation>
    </message>
    <message>
        <source>there is no working</source>
        <translation>der Rechenweg fehlt</translation>
    </message>
    <message>
        <source>there is no {letter}</source>
        <translation>es gibt kein {letter}</translation>
    </message>
    <message>
        <source>there is no {number}</source>
        <translation>es gibt keine {number}</translation>
    </message>
    <message>
        <source>there is only one {letter}</source>
        <translation>es gibt nur ein {letter}</translation>
    </message>
    <message>
        <source>there is only one {number}</source>
        <translation>es gibt nur eine {number}</translation>
    </message>
    <message>
        <source>these house rules are for a newer version of the app</source>
        <translation>diese Hausregeln sind für eine neuere Version der App</translation>
    </message>
    <message>
        <source>this Hunspell file holds stems, so most plurals and other endings are missing; to have them, install it for Enchant instead</source>
        <translation>diese Hunspell-Datei enthält Wortstämme, darum fehlen die meisten Mehrzahlformen und Endungen; installiere sie stattdessen für Enchant, um sie zu bekommen</translation>
    </message>
    <message>
        <source>this computer has no fonts to print with</source>
        <translation>dieser Computer hat keine Schriften zum Drucken</translation>
    </message>
    <message>
        <source>this game has only {most} seats: tap someone to free one</source>
        <translation>dieses Spiel hat nur {most} Plätze: Klick jemanden an, um einen frei zu machen</translation>
    </message>
    <message>
        <source>this game needs {fewest} to {most} players</source>
        <translation>dieses Spiel braucht {fewest} bis {most} Spieler</translation>
    </message>
    <message>
        <source>this version has no such alphabet</source>
        <translation>diese Version kennt dieses Alphabet nicht</translation>
    </message>
    <message>
        <source>those are not the letters on the card</source>
        <translation>das sind nicht die Buchstaben der Karte</translation>
    </message>
    <message>
        <source>time is up: {word} can be finished or shortened, but not begun again</source>
        <translation>die Zeit ist um: Du darfst {word} beenden oder kürzen, aber nicht neu anfangen</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>zu lang</translation>
    </message>
    <message>
        <source>two players are called {name}</source>
        <translation>zwei am Tisch heißen {name}</translation>
    </message>
    <message>
        <source>two players have the key {key}</source>
        <translation>zwei am Tisch haben die Taste {key}</translation>
    </message>
    <message>
        <source>type a whole number from 1 to {largest}, or nothing</source>
        <translation>tippe eine ganze Zahl von 1 bis {largest} oder nichts</translation>
    </message>
    <message>
        <source>warnings: {count}</source>
        <translation>mit Warnung: {count}</translation>
    </message>
    <message>
        <source>with -, each line gives its own cards, target and working</source>
        <translation>mit - hat jede Zeile eigene Karten, ein Ziel und einen Rechenweg</translation>
    </message>
    <message>
        <source>with -, each word goes on its line, not in --word</source>
        <translation>mit - steht jedes Wort in seiner Zeile, nicht in --word</translation>
    </message>
    <message>
        <source>words: {count}</source>
        <translation>übernommene Wörter: {count}</translation>
    </message>
    <message>
        <source>working can have at most {longest} characters</source>
        <translation>ein Rechenweg darf höchstens {longest} Zeichen haben</translation>
    </message>
    <message>
        <source>write one rule a line, as in clock_seconds = 45, and start a note with #</source>
        <translation>schreib eine Regel pro Zeile, etwa clock_seconds = 45, und beginne eine Notiz mit #</translation>
    </message>
    <message>
        <source>{answer} is a duplicate of line {first}</source>
        <translation>{answer} steht schon in Zeile {first}</translation>
    </message>
    <message>
        <source>{answer} is not one word of the cards' letters</source>
        <translation>{answer} ist kein einzelnes Wort aus den Buchstaben der Karten</translation>
    </message>
    <message>
        <source>{away} away</source>
        <translation>{away} daneben</translation>
    </message>
    <message>
        <source>{name} and {other} have sat at the same table, so they cannot be one player</source>
        <translation>{name} und {other} saßen am selben Tisch und können nicht dieselbe Person sein</translation>
    </message>
    <message>
        <source>{name} can call from {fewest} to {most}</source>
        <translation>{name} kann {fewest} bis {most} ansagen</translation>
    </message>
    <message>
        <source>{name} cannot be used, because {path} is damaged</source>
        <translation>{name} lässt sich nicht nutzen, weil {path} beschädigt ist</translation>
    </message>
    <message>
        <source>{name} cannot call any higher</source>
        <translation>{name} kann nicht höher ansagen</translation>
    </message>
    <message>
        <source>{name} cannot guess this mime</source>
        <translation>{name} darf hier nicht mitraten</translation>
    </message>
    <message>
        <source>{name} could not spell the call</source>
        <translation>{name} hat die Ansage nicht geschafft</translation>
    </message>
    <message>
        <source>{name} gave up the mime</source>
        <translation>{name} hat das Vorspielen aufgegeben</translation>
    </message>
    <message>
        <source>{name} guessed {word}</source>
        <translation>{name} hat {word} erraten</translation>
    </message>
    <message>
        <source>{name} is not on this computer any more, so {other} stands in for it</source>
        <translation>{name} ist nicht mehr auf diesem Computer, darum springt {other} ein</translation>
    </message>
    <message>
        <source>{name} is on the list more than once, and each is kept</source>
        <translation>{name} steht mehrmals auf der Liste und bleibt jedes Mal stehen</translation>
    </message>
    <message>
        <source>{name} made no word</source>
        <translation>{name} hat kein Wort gelegt</translation>
    </message>
    <message>
        <source>{name} mimed {word}</source>
        <translation>{name} hat {word} vorgespielt</translation>
    </message>
    <message>
        <source>{name} mimed {word}, but nobody guessed it</source>
        <translation>{name} hat {word} vorgespielt, doch niemand erriet es</translation>
    </message>
    <message>
        <source>{name} needs a colour that nobody else has</source>
        <translation>{name} braucht eine Farbe, die sonst niemand hat</translation>
    </message>
    <message>
        <source>{name} needs a key that is on the keyboard</source>
        <translation>{name} braucht eine Taste, die es auf der Tastatur gibt</translation>
    </message>
    <message>
        <source>{name} rolled no joker</source>
        <translation>{name} hat keinen Joker gewürfelt</translation>
    </message>
    <message>
        <source>{name} rolled the hand again</source>
        <translation>{name} hat wieder die Hand gewürfelt</translation>
    </message>
    <message>
        <source>{name} rolls the letter dice again</source>
        <translation>{name} wirft die Buchstabenwürfel neu</translation>
    </message>
    <message>
        <source>{name} shouted CRASH and stole the turn</source>
        <translation>{name} hat CRASH gerufen und den Zug geklaut</translation>
    </message>
    <message>
        <source>{name} shouted CRASH with no skull</source>
        <translation>{name} hat ohne Totenkopf CRASH gerufen</translation>
    </message>
    <message>
        <source>{name} shouted at the wrong time and must keep quiet for now</source>
        <translation>{name} hat zur falschen Zeit gerufen und muss erst mal schweigen</translation>
    </message>
    <message>
        <source>{name} spelled CRASH and has another turn</source>
        <translation>{name} hat CRASH gelegt und ist noch mal dran</translation>
    </message>
    <message>
        <source>{name} spelled CRASHWORD and wins</source>
        <translation>{name} hat CRASHWORD gelegt und gewinnt</translation>
    </message>
    <message>
        <source>{name} spelled {word}</source>
        <translation>{name} hat {word} gelegt</translation>
    </message>
    <message>
        <source>{name} starts</source>
        <translation>{name} fängt an</translation>
    </message>
    <message>
        <source>{name} tried {word}: {why}</source>
        <translation>{name} hat {word} versucht: {why}</translation>
    </message>
    <message>
        <source>{name} was damaged and has been started afresh; the old file is kept as {path}</source>
        <translation>{name} war beschädigt und wurde neu angelegt; die alte Datei bleibt als {path}</translation>
    </message>
    <message>
        <source>{name} was saved by a newer version of the app</source>
        <translation>{name} wurde mit einer neueren Version der App gespeichert</translation>
    </message>
    <message>
        <source>{option} does not apply to sheets, which show a game as it was played</source>
        <translation>{option} gilt nicht für sheets, denn das zeigt ein Spiel, wie es gespielt wurde</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of the app; it has not been changed</source>
        <translation>{path} stammt aus einer neueren Version der App; die Datei wurde nicht verändert</translation>
    </message>
    <message>
        <source>{path} has been changed by another copy of the app; open it again to carry on from there</source>
        <translation>{path} wurde von einer anderen Kopie der App geändert; öffne die Datei neu, um dort weiterzuspielen</translation>
    </message>
    <message>
        <source>{path} has no conundrums; write one answer on each line</source>
        <translation>{path} enthält keine Rätselwörter; schreib eine Lösung pro Zeile</translation>
    </message>
    <message>
        <source>{path} has no names; on line {line}, {cause}</source>
        <translation>{path} enthält keine Namen; Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>{path} has no names; put one on each line</source>
        <translation>{path} enthält keine Namen; schreib einen pro Zeile</translation>
    </message>
    <message>
        <source>{path} has no usable conundrum; on line {line}, {cause}</source>
        <translation>{path} enthält kein brauchbares Rätselwort; Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>{path} has no words that the cards can spell; on line {line}, {cause}</source>
        <translation>{path} enthält keine Wörter, die sich mit den Karten legen lassen; Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>{path} has no words that the cards can spell; put one word on each line</source>
        <translation>{path} enthält keine Wörter, die sich mit den Karten legen lassen; schreib ein Wort pro Zeile</translation>
    </message>
    <message>
        <source>{path} is a try at a daily puzzle, and opens only from there</source>
        <translation>{path} ist ein Versuch bei einem Tagesrätsel und lässt sich nur dort öffnen</translation>
    </message>
    <message>
        <source>{path} is another kind of document, has a password, or is damaged; save it as .xlsx, .ods, CSV or plain text</source>
        <translation>{path} ist eine andere Art von Dokument, hat ein Passwort oder ist beschädigt; speichere die Datei als .xlsx, .ods, CSV oder reinen Text</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not one of this app's files ({cause}); it has not been changed</source>
        <translation>{path} ist beschädigt oder keine Datei dieser App ({cause}); sie wurde nicht verändert</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {megabytes} MB</source>
        <translation>{path} ist größer als die erlaubten {megabytes} MB</translation>
    </message>
    <message>
        <source>{path} is not a text file; save it as plain text or CSV</source>
        <translation>{path} ist keine Textdatei; speichere sie als reinen Text oder CSV</translation>
    </message>
    <message>
        <source>{path} is not a try at that day’s puzzle</source>
        <translation>{path} ist kein Versuch beim Rätsel dieses Tages</translation>
    </message>
    <message>
        <source>{path} is not an ordinary file</source>
        <translation>{path} ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>{path} is open in another copy of the app</source>
        <translation>{path} ist in einer anderen Kopie der App geöffnet</translation>
    </message>
    <message>
        <source>{path} is the file being printed from; give the PDF another name</source>
        <translation>{path} ist die Datei, aus der gedruckt wird; gib dem PDF einen anderen Namen</translation>
    </message>
    <message>
        <source>{path} is too large to read: a sheet may span {millions} million cells; look for a stray cell far from the rest</source>
        <translation>{path} ist zu groß zum Lesen: Ein Blatt darf {millions} Millionen Zellen umfassen; suche nach einer verirrten Zelle weit weg vom Rest</translation>
    </message>
    <message>
        <source>{path} unpacks to more than the limit of {megabytes} MB</source>
        <translation>{path} ist entpackt größer als die erlaubten {megabytes} MB</translation>
    </message>
    <message>
        <source>{path}, line {line}: {cause}</source>
        <translation>{path}, Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <translation>{path}: {cause}</translation>
    </message>
    <message>
        <source>{rule} has more than one value; keep one column of values, or put a list in one cell</source>
        <translation>{rule} hat mehr als einen Wert; behalte nur eine Spalte mit Werten oder schreib eine Liste in eine Zelle</translation>
    </message>
    <message>
        <source>{rule} was already given on line {first}</source>
        <translation>{rule} steht schon in Zeile {first}</translation>
    </message>
    <message>
        <source>{rule}: a bracket or a quotation mark is not closed</source>
        <translation>{rule}: eine Klammer oder ein Anführungszeichen ist nicht geschlossen</translation>
    </message>
    <message>
        <source>{rule}: a skull or a hand would show on nearly every roll, so the game might never end</source>
        <translation>{rule}: fast jeder Wurf zeigte Totenkopf oder Hand, das Spiel würde also vielleicht nie enden</translation>
    </message>
    <message>
        <source>{rule}: a value can have at most {longest} characters</source>
        <translation>{rule}: ein Wert darf höchstens {longest} Zeichen haben</translation>
    </message>
    <message>
        <source>{rule}: a value cannot hold nested lists or tables</source>
        <translation>{rule}: ein Wert darf keine verschachtelten Listen oder Tabellen enthalten</translation>
    </message>
    <message>
        <source>{rule}: a word of {shortest} letters does not fit on {spaces} spaces</source>
        <translation>{rule}: ein Wort mit {shortest} Buchstaben passt nicht auf {spaces} Felder</translation>
    </message>
    <message>
        <source>{rule}: choose one of {choices}</source>
        <translation>{rule}: wähle aus {choices}</translation>
    </message>
    <message>
        <source>{rule}: choose true or false</source>
        <translation>{rule}: wähle true oder false</translation>
    </message>
    <message>
        <source>{rule}: give a name of 1 to {longest} printable characters</source>
        <translation>{rule}: gib einen Namen mit 1 bis {longest} druckbaren Zeichen an</translation>
    </message>
    <message>
        <source>{rule}: give a whole number from {low} to {high}</source>
        <translation>{rule}: gib eine ganze Zahl von {low} bis {high} an</translation>
    </message>
    <message>
        <source>{rule}: give each letter once, with {low} to {high} cards, as in A15 E21 B2</source>
        <translation>{rule}: gib jeden Buchstaben einmal an, mit {low} bis {high} Karten, etwa A15 E21 B2</translation>
    </message>
    <message>
        <source>{rule}: give one or more different whole numbers from {low} to {high}</source>
        <translation>{rule}: gib eine oder mehrere verschiedene ganze Zahlen von {low} bis {high} an</translation>
    </message>
    <message>
        <source>{rule}: give two whole numbers from {low} to {high}, the lower first</source>
        <translation>{rule}: gib zwei ganze Zahlen von {low} bis {high} an, die kleinere zuerst</translation>
    </message>
    <message>
        <source>{rule}: give two whole numbers from {low} to {high}, the lower first, or [] for no limit</source>
        <translation>{rule}: gib zwei ganze Zahlen von {low} bis {high} an, die kleinere zuerst, oder [] für keine Grenze</translation>
    </message>
    <message>
        <source>{rule}: give {fewest} to {most} rounds, each L (letters), N (numbers) or C (conundrum)</source>
        <translation>{rule}: gib {fewest} bis {most} Runden an, jede L (Buchstaben), N (Zahlen) oder C (Rätselwort)</translation>
    </message>
    <message>
        <source>{rule}: give {most} dice of {high} faces, each a letter, {star} star, {hand} hand or {skull} skull</source>
        <translation>{rule}: gib {most} Würfel mit {high} Seiten an, jede ein Buchstabe, {star} Stern, {hand} Hand oder {skull} Totenkopf</translation>
    </message>
    <message>
        <source>{rule}: give {most} whole numbers, each from {low} to {high}</source>
        <translation>{rule}: gib {most} ganze Zahlen an, jede von {low} bis {high}</translation>
    </message>
    <message>
        <source>{rule}: the consonant pile is too small: it has {cards}, and a chooser may call {needed}</source>
        <translation>{rule}: der Konsonantenstapel ist zu klein: er hat {cards}, und man darf {needed} verlangen</translation>
    </message>
    <message>
        <source>{rule}: the dice need at least {letters} letters, with {vowels} vowels and {consonants} consonants</source>
        <translation>{rule}: die Würfel brauchen mindestens {letters} Buchstaben, davon {vowels} Vokale und {consonants} Konsonanten</translation>
    </message>
    <message>
        <source>{rule}: the vowel pile is too small: it has {cards}, and a chooser may call {needed}</source>
        <translation>{rule}: der Vokalstapel ist zu klein: er hat {cards}, und man darf {needed} verlangen</translation>
    </message>
    <message>
        <source>{rule}: this dictionary has no letter {letter}</source>
        <translation>{rule}: dieses Wörterbuch hat kein {letter}</translation>
    </message>
    <message>
        <source>{rule}: {vowels} vowels and {consonants} consonants do not fit on {spaces} spaces</source>
        <translation>{rule}: die Vokale ({vowels}) und Konsonanten ({consonants}) passen nicht auf {spaces} Felder</translation>
    </message>
    <message>
        <source>{scramble} is a word and {answer} is not; if scrambles come first, add the header scramble,answer</source>
        <translation>{scramble} ist ein Wort und {answer} nicht; steht der Buchstabensalat vorn, ergänze die Kopfzeile scramble,answer</translation>
    </message>
    <message>
        <source>{step} is below zero</source>
        <translation>{step} ist unter null</translation>
    </message>
    <message>
        <source>{step} is not whole</source>
        <translation>{step} geht nicht auf</translation>
    </message>
    <message>
        <source>{step} is zero, and every step must be above zero</source>
        <translation>{step} ist null, und jeder Schritt muss über null liegen</translation>
    </message>
    <message>
        <source>{step} is {value}</source>
        <translation>{step} ist {value}</translation>
    </message>
    <message>
        <source>“{name}” was taken as a name; if it is a title, put the heading “name” above the names</source>
        <translation>„{name}“ wurde als Name genommen; wenn es ein Titel ist, setze die Überschrift „Name“ über die Namen</translation>
    </message>
    <message>
        <source>“{text}” is not a card: a card is a whole number from 1 to {largest}</source>
        <translation>„{text}“ ist keine Karte: Eine Karte ist eine ganze Zahl von 1 bis {largest}</translation>
    </message>
    <message>
        <source>“{text}” is not a target: a target is a whole number from 1 to {largest}</source>
        <translation>„{text}“ ist kein Ziel: Ein Ziel ist eine ganze Zahl von 1 bis {largest}</translation>
    </message>
    <message>
        <source>“{text}” is {cause}</source>
        <translation>„{text}“ ist {cause}</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>Add someone</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>{name} ändern</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Earlier people</source>
        <translation>Vorige Personen</translation>
    </message>
    <message>
        <source>Finding everyone who has played…</source>
        <translation>Alle, die schon gespielt haben, werden gesucht…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Gast {number}</translation>
    </message>
    <message>
        <source>More people</source>
        <translation>Weitere Personen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Robot {number}</source>
        <translation>Roboter {number}</translation>
    </message>
    <message>
        <source>casual</source>
        <comment>a computer's level</comment>
        <translation>locker</translation>
    </message>
    <message>
        <source>champion</source>
        <comment>a computer's level</comment>
        <translation>Meister</translation>
    </message>
    <message>
        <source>child</source>
        <comment>a computer's level</comment>
        <translation>Kind</translation>
    </message>
    <message>
        <source>expert</source>
        <comment>a computer's level</comment>
        <translation>Profi</translation>
    </message>
    <message>
        <source>keen</source>
        <comment>a computer's level</comment>
        <translation>geübt</translation>
    </message>
    <message>
        <source>key {key}</source>
        <translation>Taste {key}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>Platz {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak: {count}</source>
        <translation>Beste Serie: {count}</translation>
    </message>
    <message>
        <source>Clock: off</source>
        <translation>Uhr: aus</translation>
    </message>
    <message>
        <source>Clock: on</source>
        <translation>Uhr: an</translation>
    </message>
    <message>
        <source>Conundrums</source>
        <translation>Rätselwörter</translation>
    </message>
    <message>
        <source>Find the jumbled word</source>
        <translation>Finde das durchmischte Wort</translation>
    </message>
    <message>
        <source>Get as close as the cards allow</source>
        <translation>Komm so nah heran, wie es geht</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Match the longest everyday word</source>
        <translation>Schaff das längste Alltagswort</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>Streak: {count}</source>
        <translation>Serie: {count}</translation>
    </message>
    <message>
        <source>Tap your name, and then what you would like to practise.</source>
        <translation>Klick deinen Namen an und dann, was du üben möchtest.</translation>
    </message>
    <message>
        <source>To play along with the television, enter its cards by hand in any round.</source>
        <translation>Zum Mitspielen beim Fernsehen gib die Karten in jeder Runde selbst ein.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>Wer übt?</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>übt</translation>
    </message>
    <message>
        <source>{points} of {maximum} possible</source>
        <translation>{points} von {maximum} möglichen</translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n Joker</numerusform>
            <numerusform>%n Joker</numerusform>
        </translation>
    </message>
    <message>
        <source>(or {words})</source>
        <translation>(oder {words})</translation>
    </message>
    <message>
        <source>(the closest possible, {away} away)</source>
        <translation>(näher geht es nicht, {away} daneben)</translation>
    </message>
    <message>
        <source>A mime: a point a consonant to the mimer, a point a vowel to the guesser.</source>
        <translation>Vorspielen: ein Punkt pro Konsonant fürs Spielen, einer pro Vokal fürs Raten.</translation>
    </message>
    <message>
        <source>A penalty costs {points}. The first to {score} wins.</source>
        <translation>Eine Strafe kostet {points}. Wer zuerst {score} hat, gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>A rare word of %n letter(s) exists</source>
        <translation>
            <numerusform>Es gibt ein seltenes Wort mit %n Buchstaben</numerusform>
            <numerusform>Es gibt ein seltenes Wort mit %n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Geteilter Sieg</translation>
    </message>
    <message>
        <source>A word: a point a letter. CRASH: another turn. CRASHWORD wins at once.</source>
        <translation>Ein Wort: ein Punkt pro Buchstabe. CRASH: noch ein Zug. CRASHWORD gewinnt sofort.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Answer key only</source>
        <translation>Nur Lösungen</translation>
    </message>
    <message>
        <source>Answer: {word}</source>
        <translation>Lösung: {word}</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Black and white, with a key</source>
        <translation>Schwarz-weiß, mit Lösungen</translation>
    </message>
    <message>
        <source>Blank sheets to write on while you play. They follow your house rules.</source>
        <translation>Leere Zettel zum Mitschreiben. Sie folgen deinen Hausregeln.</translation>
    </message>
    <message numerus="yes">
        <source>Can you use %n letter(s) or more?</source>
        <translation>
            <numerusform>Schaffst du %n Buchstaben oder mehr?</numerusform>
            <numerusform>Schaffst du %n Buchstaben oder mehr?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Cards to cut out, from the pack “{pack}”.</source>
        <translation>Karten zum Ausschneiden, aus dem Paket „{pack}“.</translation>
    </message>
    <message>
        <source>Cards: {cards}</source>
        <translation>Karten: {cards}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Closest number: {exact} exact, {near} within {close}, {far} within {wide}.</source>
        <translation>Beste Zahl: {exact} wenn genau, {near} bei höchstens {close} daneben, {far} bei höchstens {wide}.</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Code {code}</translation>
    </message>
    <message>
        <source>Colour, for the red filter</source>
        <translation>Farbe, für den roten Filter</translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Rätselwort</translation>
    </message>
    <message>
        <source>Conundrum cards</source>
        <translation>Rätselwort-Karten</translation>
    </message>
    <message>
        <source>Conundrum: find the word that uses all the letters.</source>
        <translation>Rätselwort: Finde das Wort, das alle Buchstaben nutzt.</translation>
    </message>
    <message>
        <source>Conundrum: {points}.</source>
        <translation>Rätselwort: {points}.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Cut along the dashes. The answers are on the key.</source>
        <translation>An den Strichen ausschneiden. Die Lösungen stehen auf dem Lösungsblatt.</translation>
    </message>
    <message>
        <source>Deal different ones</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Dice: {letters}</source>
        <translation>Würfel: {letters}</translation>
    </message>
    <message>
        <source>Easier: {words}</source>
        <translation>Leichter: {words}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Every number: {exact} exact, {near} within {close}, {far} within {wide}.</source>
        <translation>Jede Zahl: {exact} wenn genau, {near} bei höchstens {close} daneben, {far} bei höchstens {wide}.</translation>
    </message>
    <message>
        <source>Every valid word: a point a letter, {points} for all {letters}.</source>
        <translation>Jedes gültige Wort: ein Punkt pro Buchstabe, {points} für alle {letters}.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Head start: {points}</source>
        <translation>Vorsprung: {points}</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message numerus="yes">
        <source>Joined with %n point(s)</source>
        <translation>
            <numerusform>Eingestiegen mit %n Punkt</numerusform>
            <numerusform>Eingestiegen mit %n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Letters: make the longest word you can. Use each card only once.</source>
        <translation>Buchstaben: Bilde ein möglichst langes Wort. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>Longer, but rare: {word}</source>
        <translation>Länger, aber selten: {word}</translation>
    </message>
    <message>
        <source>Longest word: a point a letter, {points} for all {letters}.</source>
        <translation>Längstes Wort: ein Punkt pro Buchstabe, {points} für alle {letters}.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Seiten werden erstellt…</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Missed round {numbers}</source>
        <translation>Runde {numbers} verpasst</translation>
    </message>
    <message>
        <source>Missed rounds {numbers}</source>
        <translation>Runden {numbers} verpasst</translation>
    </message>
    <message>
        <source>Missed turn {numbers}</source>
        <translation>Zug {numbers} verpasst</translation>
    </message>
    <message>
        <source>Missed turns {numbers}</source>
        <translation>Züge {numbers} verpasst</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>No names</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>No penalties. The first to {score} wins.</source>
        <translation>Keine Strafen. Wer zuerst {score} hat, gewinnt.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. A PDF prints from any other.</source>
        <translation>Auf diesem Computer ist kein Drucker eingerichtet. Ein PDF lässt sich an jedem anderen drucken.</translation>
    </message>
    <message>
        <source>No word was found</source>
        <translation>Kein Wort gefunden</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Numbers: get as close to the target as you can with + − × ÷. Use each card only once.</source>
        <translation>Zahlen: Komm mit + − × ÷ möglichst nah ans Ziel. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Eine Seite</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Page {number} of {pages}</source>
        <translation>Seite {number} von {pages}</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Print in colour and cut along the dashes. A red filter shows each answer.</source>
        <translation>In Farbe drucken und an den Strichen ausschneiden. Ein roter Filter zeigt die Lösung.</translation>
    </message>
    <message>
        <source>Printed {date}</source>
        <translation>Gedruckt am {date}</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Das Drucken wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Puzzle sheets</source>
        <translation>Aufgabenblätter</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Puzzles and answer key</source>
        <translation>Aufgaben und Lösungen</translation>
    </message>
    <message>
        <source>Puzzles only</source>
        <translation>Nur Aufgaben</translation>
    </message>
    <message>
        <source>Puzzles to hand out, with the answer key on a page of its own.</source>
        <translation>Aufgaben zum Austeilen, mit den Lösungen auf einer eigenen Seite.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Gespeichert als {path}</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>{name} wird gespeichert…</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Spielzettel</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>Zwischenstand</translation>
    </message>
    <message>
        <source>Scores so far: the game is not finished</source>
        <translation>Zwischenstand: Das Spiel ist nicht beendet</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker geschickt.</translation>
    </message>
    <message>
        <source>Stopped. Ask for fewer, or press Print or Save to carry on.</source>
        <translation>Angehalten. Nimm weniger, oder mach mit Drucken oder Speichern weiter.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The backs of the cards. Print on both sides, turning on the long edge.</source>
        <translation>Die Rückseiten der Karten. Beidseitig drucken, an der langen Kante wenden.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Die Spieler</translation>
    </message>
    <message>
        <source>The printer is stopped, so the pages wait in its queue.</source>
        <translation>Der Drucker ist angehalten, darum warten die Seiten in der Warteschlange.</translation>
    </message>
    <message>
        <source>The result, then a sheet for each player with their answers and points.</source>
        <translation>Das Ergebnis, dann für alle ein Zettel mit Antworten und Punkten.</translation>
    </message>
    <message>
        <source>There may be longer words</source>
        <translation>Vielleicht gibt es längere Wörter</translation>
    </message>
    <message>
        <source>This game’s score sheets</source>
        <translation>Spielzettel dieses Spiels</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Two sheets on a page</source>
        <translation>Zwei Zettel pro Seite</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Sieg für {name}</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>amended</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>my number</source>
        <translation>mein Ergebnis</translation>
    </message>
    <message>
        <source>not entered</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>nicht dabei</translation>
    </message>
    <message>
        <source>slip mended</source>
        <translation>Versehen ausgebessert</translation>
    </message>
    <message>
        <source>table’s ruling</source>
        <translation>vom Tisch entschieden</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>mit Tipp</translation>
    </message>
    <message>
        <source>working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>{kind}: grade</source>
        <translation>{kind}: Schwierigkeit</translation>
    </message>
    <message>
        <source>{target} from {cards}</source>
        <translation>{target} aus {cards}</translation>
    </message>
    <message>
        <source>“Countdown” on their backs</source>
        <translation>„Countdown“ auf der Rückseite</translation>
    </message>
</context>
<context>
    <name>rule_editor</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a round: {kind}</source>
        <translation>Runde hinzufügen: {kind}</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>Amerikanisches Englisch</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Britisches Englisch</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Changed to suit the language: {rules}.</source>
        <translation>An die Sprache angepasst: {rules}.</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Anderen Namen wählen</translation>
    </message>
    <message numerus="yes">
        <source>Consonant pile: %n card(s)</source>
        <translation>
            <numerusform>Konsonantenstapel: %n Karte</numerusform>
            <numerusform>Konsonantenstapel: %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Rätselwort</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Würfel {number}</translation>
    </message>
    <message>
        <source>Die {number}: {short} missing</source>
        <translation>Würfel {number}: noch {short}</translation>
    </message>
    <message>
        <source>Drag a card to move it. Keys: L (letters), N (numbers) and C (conundrum) add one, Space changes it, Delete removes it, Shift and an arrow move it.</source>
        <translation>Zieh eine Karte, um sie zu verschieben. Tasten: L (Buchstaben), N (Zahlen) und C (Rätselwort) fügen eine hinzu, Leertaste ändert, Entf entfernt, Umschalt und Pfeil verschieben sie.</translation>
    </message>
    <message>
        <source>Export house rules</source>
        <translation>Hausregeln exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Give these rules a name, to choose them again another day.</source>
        <translation>Gib diesen Regeln einen Namen, um sie später wieder zu wählen.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>House rules (*.toml *.txt *.csv)</source>
        <translation>Hausregeln (*.toml *.txt *.csv)</translation>
    </message>
    <message>
        <source>House rules (*.toml)</source>
        <translation>Hausregeln (*.toml)</translation>
    </message>
    <message>
        <source>Import house rules</source>
        <translation>Hausregeln importieren</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>In the box: {value}</source>
        <translation>Im Original: {value}</translation>
    </message>
    <message>
        <source>Left as you had it: {rules}.</source>
        <translation>Unverändert gelassen: {rules}.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Our ruling: the box does not say</source>
        <translation>Unsere Regel: Das Original sagt nichts dazu</translation>
    </message>
    <message>
        <source>Our ruling: {value}</source>
        <translation>Unsere Regel: {value}</translation>
    </message>
    <message>
        <source>Parts of the games</source>
        <translation>Teile der Spiele</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Spielen nach</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove “{name}” from this computer?</source>
        <translation>„{name}“ von diesem Computer entfernen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all to the box</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Reset: {rule}</source>
        <translation>Zurücksetzen: {rule}</translation>
    </message>
    <message>
        <source>Round {number}: {kind}</source>
        <translation>Runde {number}: {kind}</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Spell checker: {name}</source>
        <translation>Rechtschreibprüfung: {name}</translation>
    </message>
    <message>
        <source>Standard pack</source>
        <translation>Standardpaket</translation>
    </message>
    <message>
        <source>The game in play keeps the rules it began with. Changes are for the next game.</source>
        <translation>Das laufende Spiel behält seine Regeln. Änderungen gelten ab dem nächsten.</translation>
    </message>
    <message>
        <source>The pack’s own</source>
        <translation>Wie im Paket</translation>
    </message>
    <message>
        <source>The standard conundrums are in English.</source>
        <translation>Die Standard-Rätselwörter sind englisch.</translation>
    </message>
    <message>
        <source>Type each die’s faces: letters, {star} star, {hand} hand, {skull} skull.</source>
        <translation>Tippe die Seiten jedes Würfels: Buchstaben, {star} Stern, {hand} Hand, {skull} Totenkopf.</translation>
    </message>
    <message numerus="yes">
        <source>Vowel pile: %n card(s)</source>
        <translation>
            <numerusform>Vokalstapel: %n Karte</numerusform>
            <numerusform>Vokalstapel: %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Your own rules (no name yet)</source>
        <translation>Eigene (ohne Namen)</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} bis {high}</translation>
    </message>
    <message>
        <source>{name} (bundled)</source>
        <translation>{name} (mitgeliefert)</translation>
    </message>
    <message>
        <source>{name} (not on this computer)</source>
        <translation>{name} (nicht auf diesem Computer)</translation>
    </message>
    <message numerus="yes">
        <source>● %n change(s)</source>
        <translation>
            <numerusform>● %n Änderung</numerusform>
            <numerusform>● %n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>● Changed</source>
        <translation>● Geändert</translation>
    </message>
    <message>
        <source>● Changed from: {value}</source>
        <translation>● Geändert, vorher: {value}</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Explain each kind of round again</source>
        <translation>Jede Rundenart noch mal erklären</translation>
    </message>
    <message>
        <source>French, German and Spanish are model-translated. The words that you play still come from the dictionary chosen in the house rules.</source>
        <translation>Französisch, Deutsch und Spanisch hat ein KI-Modell übersetzt. Die gespielten Wörter kommen weiter aus dem Wörterbuch, das in den Hausregeln gewählt ist.</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Show Dictionary Corner after each round</source>
        <translation>Wörterbuch-Ecke nach jeder Runde zeigen</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>A larger head start</source>
        <translation>Mehr Vorsprung</translation>
    </message>
    <message>
        <source>A little help, so that a child can win</source>
        <translation>Etwas Hilfe, damit ein Kind gewinnen kann</translation>
    </message>
    <message>
        <source>A smaller head start</source>
        <translation>Weniger Vorsprung</translation>
    </message>
    <message>
        <source>Add a new person, a guest or a computer.</source>
        <translation>Füge eine neue Person, einen Gast oder einen Computer hinzu.</translation>
    </message>
    <message>
        <source>After the clock, you pass the laptop round and each type your answer in secret.</source>
        <translation>Ist die Zeit um, geht der Laptop herum, und jede Antwort wird geheim eingetippt.</translation>
    </message>
    <message>
        <source>An extra wild every turn</source>
        <translation>Ein Extra-Joker in jedem Zug</translation>
    </message>
    <message>
        <source>Another key: {key}</source>
        <translation>Andere Taste: {key}</translation>
    </message>
    <message>
        <source>Another key…</source>
        <translation>Andere Taste…</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>At the table: {names}</source>
        <translation>Am Tisch: {names}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Buzzer key</source>
        <translation>Buzzer</translation>
    </message>
    <message>
        <source>Choose a digit or a sign.</source>
        <translation>Wähle eine Ziffer oder ein Zeichen.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Every valid answer scores</source>
        <translation>Jede gültige Antwort punktet</translation>
    </message>
    <message>
        <source>Everyone needs a pencil and a score sheet, or any scrap of paper.</source>
        <translation>Alle brauchen einen Stift und einen Spielzettel oder ein Stück Papier.</translation>
    </message>
    <message>
        <source>Everyone needs to reach their key: it shouts CRASH. A joker die picks who starts.</source>
        <translation>Alle müssen an ihre Taste kommen: Sie ruft CRASH. Ein Farbwürfel bestimmt, wer anfängt.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Head start, in points</source>
        <translation>Vorsprung in Punkten</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n point(s)</source>
        <translation>
            <numerusform>Vorsprung: %n Punkt</numerusform>
            <numerusform>Vorsprung: %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Hints: a first letter, or a first step</source>
        <translation>Tipps: erster Buchstabe oder erster Schritt</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation>Spielstärke</translation>
    </message>
    <message>
        <source>It takes two to play. Tap someone, or add a guest or a computer.</source>
        <translation>Es braucht zwei. Klick jemanden an, oder nimm einen Gast oder Computer dazu.</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Junior</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>No penalties</source>
        <translation>Keine Strafen</translation>
    </message>
    <message>
        <source>No, keep ours</source>
        <translation>Nein, so lassen</translation>
    </message>
    <message>
        <source>Only a guest</source>
        <translation>Nur als Gast</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Play with English words?</source>
        <translation>Mit englischen Wörtern spielen?</translation>
    </message>
    <message>
        <source>Play with French words?</source>
        <translation>Mit französischen Wörtern spielen?</translation>
    </message>
    <message>
        <source>Play with German words?</source>
        <translation>Mit deutschen Wörtern spielen?</translation>
    </message>
    <message>
        <source>Play with Spanish words?</source>
        <translation>Mit spanischen Wörtern spielen?</translation>
    </message>
    <message>
        <source>Press it now</source>
        <translation>Drück sie jetzt</translation>
    </message>
    <message>
        <source>Press the key that you want: a digit or a sign. Esc keeps the old one.</source>
        <translation>Drück die Taste, die du willst: eine Ziffer oder ein Zeichen. Esc behält die alte.</translation>
    </message>
    <message>
        <source>Print score sheets</source>
        <translation>Spielzettel drucken</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Remember this guest</source>
        <translation>Diesen Gast merken</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove {name} from the people here? Their games stay in the history.</source>
        <translation>{name} aus dieser Liste entfernen? Die Spiele bleiben im Verlauf.</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Tap people in the order that they sit. Press your key to try it.</source>
        <translation>Klick die Personen in ihrer Sitzordnung an. Drück deine Taste zur Probe.</translation>
    </message>
    <message numerus="yes">
        <source>Tap people in the order that they sit: %n so far. The arrows show more.</source>
        <translation>
            <numerusform>Klick die Personen in ihrer Sitzordnung an: bisher %n. Die Pfeile zeigen mehr.</numerusform>
            <numerusform>Klick die Personen in ihrer Sitzordnung an: bisher %n. Die Pfeile zeigen mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>That is everyone</source>
        <translation>Das sind alle</translation>
    </message>
    <message>
        <source>That is the key of {name}.</source>
        <translation>Das ist die Taste von {name}.</translation>
    </message>
    <message>
        <source>The dictionary, the cards, the dice and the conundrums all change. House rules can undo it.</source>
        <translation>Wörterbuch, Karten, Würfel und Rätselwörter ändern sich. In den Hausregeln lässt sich das zurücknehmen.</translation>
    </message>
    <message>
        <source>This game does not have that token, so it will lend you another.</source>
        <translation>Dieses Spiel hat das Symbol nicht und leiht dir ein anderes.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Type a name and pick a token. The laptop will remember you.</source>
        <translation>Tippe einen Namen und wähle ein Symbol. Der Laptop merkt sich dich.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>Wer noch?</translation>
    </message>
    <message>
        <source>Who is playing {game}?</source>
        <translation>Wer spielt {game}?</translation>
    </message>
    <message>
        <source>Yes, change</source>
        <translation>Ja, wechseln</translation>
    </message>
    <message>
        <source>Youngest begins</source>
        <translation>Jüngste zuerst</translation>
    </message>
    <message>
        <source>change anything</source>
        <translation>alles änderbar</translation>
    </message>
    <message>
        <source>easier puzzles</source>
        <translation>leichtere Aufgaben</translation>
    </message>
    <message>
        <source>first to {score}</source>
        <translation>bis {score}</translation>
    </message>
    <message>
        <source>from a class list</source>
        <translation>aus Klassenliste</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>level {number}: {level}</source>
        <translation>Stufe {number}: {level}</translation>
    </message>
    <message>
        <source>no penalties</source>
        <translation>keine Strafen</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>nicht dabei</translation>
    </message>
    <message>
        <source>not remembered</source>
        <translation>wird nicht gemerkt</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>youngest</source>
        <translation>am jüngsten</translation>
    </message>
    <message>
        <source>{name} has that key, so you will swap.</source>
        <translation>{name} hat diese Taste, also wird getauscht.</translation>
    </message>
    <message>
        <source>{name} has that token, so you will swap.</source>
        <translation>{name} hat dieses Symbol, also wird getauscht.</translation>
    </message>
</context>
<context>
    <name>starter</name>
    <message>
        <source>Dealing…</source>
        <translation>Wird gegeben…</translation>
    </message>
    <message>
        <source>Did anyone make {value}?</source>
        <translation>Hat jemand {value} geschafft?</translation>
    </message>
    <message numerus="yes">
        <source>Did anyone use %n letter(s)?</source>
        <translation>
            <numerusform>Hat jemand %n Buchstaben geschafft?</numerusform>
            <numerusform>Hat jemand %n Buchstaben geschafft?</numerusform>
        </translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Lösungen zeigen</translation>
    </message>
    <message>
        <source>The answer is {word}</source>
        <translation>Die Lösung ist {word}</translation>
    </message>
    <message>
        <source>The closest that can be made is {value}</source>
        <translation>Näher als {value} geht es nicht</translation>
    </message>
    <message>
        <source>The pack is used up, so this one has come round again</source>
        <translation>Das Paket ist aufgebraucht, darum kommt dieses noch mal</translation>
    </message>
    <message>
        <source>This one could not be dealt at that grade</source>
        <translation>Diese Aufgabe gelang nicht in dieser Schwierigkeit</translation>
    </message>
    <message>
        <source>Time is up. Pencils down!</source>
        <translation>Die Zeit ist um. Stifte weg!</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), level with the last</source>
        <translation>
            <numerusform>%n Punkt, wie der letzte Platz</numerusform>
            <numerusform>%n Punkte, wie der letzte Platz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>noch %n Sekunde</numerusform>
            <numerusform>noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>A newcomer plays from the next round or turn.</source>
        <translation>Wer dazukommt, spielt ab der nächsten Runde oder dem nächsten Zug.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Immer erlauben</translation>
    </message>
    <message>
        <source>Always strike</source>
        <translation>Immer streichen</translation>
    </message>
    <message>
        <source>Buzz</source>
        <comment>what a seat's key does; one short word</comment>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>a seat's key calls a longer word; one short word</comment>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Clock switch: on</source>
        <translation>Uhrschalter: an</translation>
    </message>
    <message>
        <source>Clock switch: pause</source>
        <translation>Uhrschalter: Pause</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>Wieder einsteigen</translation>
    </message>
    <message>
        <source>Computer {number}: {level}</source>
        <translation>Computer {number}: {level}</translation>
    </message>
    <message>
        <source>Countdown Desktop: second window</source>
        <translation>Countdown Desktop: zweites Fenster</translation>
    </message>
    <message>
        <source>Deal anew</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Empty space</source>
        <translation>Leeres Feld</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Verdeckte Karte</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Finish now, and name the winner so far?</source>
        <translation>Jetzt beenden? Wer vorn liegt, gewinnt.</translation>
    </message>
    <message>
        <source>Guessed it</source>
        <comment>what a seat's key does; very short</comment>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>I have one</source>
        <comment>what a seat's key does; very short</comment>
        <translation>Ich hab was</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Keep this ruling on {word} for every game? You can change it in Options, under Words and conundrums.</source>
        <translation>Soll diese Entscheidung zu {word} für alle Spiele gelten? Du kannst sie in den Optionen unter „Wörter und Rätselwörter“ ändern.</translation>
    </message>
    <message>
        <source>Meant {word}</source>
        <translation>Meinte {word}</translation>
    </message>
    <message>
        <source>More for {name}</source>
        <translation>Mehr für {name}</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Kein Zeitlimit</translation>
    </message>
    <message>
        <source>ON</source>
        <translation>AN</translation>
    </message>
    <message>
        <source>PAUSE</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>Remember this person</source>
        <translation>Diese Person merken</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Spielzettel</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Sits to the left of</source>
        <translation>Sitzt links von</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Startpunkte</translation>
    </message>
    <message>
        <source>Strike it</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>The game will show here</source>
        <translation>Hier erscheint das Spiel</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. You can play on.</source>
        <translation>Dieses Spiel wird nicht gespeichert: {cause}. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>Throw this puzzle away and deal a new one?</source>
        <translation>Diese Aufgabe verwerfen und eine neue geben?</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>in next time</source>
        <translation>gleich dabei</translation>
    </message>
    <message>
        <source>one of your banned words</source>
        <translation>ein Hauswort, das nie erlaubt ist</translation>
    </message>
    <message>
        <source>out after this</source>
        <translation>setzt dann aus</translation>
    </message>
    <message>
        <source>sitting out</source>
        <translation>setzt aus</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>{card}, used</source>
        <translation>{card}, benutzt</translation>
    </message>
    <message numerus="yes">
        <source>{name} loses %n point(s)</source>
        <translation>
            <numerusform>{name} verliert %n Punkt</numerusform>
            <numerusform>{name} verliert %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} sits out</source>
        <translation>{name} setzt aus</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} geht in Führung!</translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n point(s)</source>
        <translation>
            <numerusform>{name}: %n Punkt</numerusform>
            <numerusform>{name}: %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s longest word yet: {word}!</source>
        <translation>Das bisher längste Wort von {name}: {word}!</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <translation>{reason}; dort steht {words}</translation>
    </message>
</context>
<context>
    <name>words_dialog</name>
    <message>
        <source>A text file or a spreadsheet of answers, or answers that you have copied, each of {fewest} to {most} letters. We scramble each for you, unless a scramble follows it: {example}</source>
        <translation>Eine Textdatei oder Tabelle mit Lösungen, oder kopierte Lösungen, jede mit {fewest} bis {most} Buchstaben. Wir mischen sie für dich, außer es folgt ein Buchstabensalat: {example}</translation>
    </message>
    <message>
        <source>A text file or a spreadsheet of words, or words that you have copied. The list takes the place of the dictionary, so only its words count.</source>
        <translation>Eine Textdatei oder Tabelle mit Wörtern, oder kopierte Wörter. Die Liste ersetzt das Wörterbuch, es zählen also nur ihre Wörter.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>Eigene hinzufügen</translation>
    </message>
    <message>
        <source>After an import, its report shows here.</source>
        <translation>Nach einem Import steht hier der Bericht.</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Immer erlaubt</translation>
    </message>
    <message>
        <source>Conundrum packs</source>
        <translation>Rätselwort-Pakete</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Wörterbücher</translation>
    </message>
    <message>
        <source>Getting the dictionary ready. This is done only once…</source>
        <translation>Das Wörterbuch wird vorbereitet. Das geschieht nur einmal…</translation>
    </message>
    <message>
        <source>Household words</source>
        <translation>Hauswörter</translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation>Paket importieren…</translation>
    </message>
    <message>
        <source>Import a word list…</source>
        <translation>Wortliste importieren…</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>{name} wird importiert…</translation>
    </message>
    <message>
        <source>In English or another language</source>
        <translation>Auf Englisch oder in einer anderen Sprache</translation>
    </message>
    <message>
        <source>Keep words with capitals</source>
        <translation>Großgeschriebene Wörter behalten</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Sprache der Wörter</translation>
    </message>
    <message>
        <source>Never allowed</source>
        <translation>Nie erlaubt</translation>
    </message>
    <message>
        <source>New games will use “{name}”.</source>
        <translation>Neue Spiele verwenden „{name}“.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Paste from the clipboard…</source>
        <translation>Aus der Zwischenablage einfügen…</translation>
    </message>
    <message>
        <source>Pasted list {number}</source>
        <translation>Eingefügte Liste {number}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>These words overrule the dictionary, in both games, from now on.</source>
        <translation>Diese Wörter überstimmen ab jetzt das Wörterbuch, in beiden Spielen.</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Tippe ein Wort</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Words and conundrums</source>
        <translation>Wörter und Rätselwörter</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more line(s)</source>
        <translation>
            <numerusform>…und %n weitere Zeile</numerusform>
            <numerusform>…und %n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ In use: {name}</source>
        <translation>✓ Aktiv: {name}</translation>
    </message>
</context>
</TS>
