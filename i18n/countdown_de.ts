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
        <source>This is free software under the MIT licence. The word lists come from SCOWL, by Kevin Atkinson and others, and most of the meanings from Princeton University’s WordNet 3.0. The fonts are Inter and Comic Neue (SIL Open Font License). The music is played on Frank Wen’s Fluid sound font (MIT).</source>
        <translation>Dies ist freie Software (MIT-Lizenz). Englische Wörter: SCOWL von Kevin Atkinson und anderen. Die meisten Bedeutungen: WordNet 3.0 der Princeton University. Schriften: Inter und Comic Neue (SIL Open Font License). Musik: Soundfont Fluid von Frank Wen (MIT).</translation>
    </message>
    <message>
        <source>We are not affiliated with the makers of Countdown or Crashword, or with the television programme. The names belong to their owners.</source>
        <translation>Wir stehen in keiner Verbindung zu den Herstellern von Countdown oder Crashword oder zur Fernsehsendung. Die Namen gehören ihren Inhabern.</translation>
    </message>
    <message>
        <source>Your games and settings are kept in {folder}</source>
        <translation>Deine Spiele und Einstellungen liegen in {folder}</translation>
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
        <source>Each for themselves</source>
        <translation>Alle einzeln</translation>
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
        <source>Every class</source>
        <translation>Alle Klassen</translation>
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
        <source>Move someone: it takes two teams to play.</source>
        <translation>Verschiebe jemanden: Es braucht zwei Teams.</translation>
    </message>
    <message>
        <source>Move to {team}</source>
        <translation>Zu {team}</translation>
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
        <source>No, others</source>
        <comment>no, they are different people</comment>
        <translation>Nein, andere</translation>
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
        <source>Played here before: {names}. Does the list mean the same people?</source>
        <translation>Hier haben schon gespielt: {names}. Meint die Liste dieselben Personen?</translation>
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
        <source>Tap a name to move it to another team.</source>
        <translation>Klick einen Namen an, um ihn in ein anderes Team zu schieben.</translation>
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
        <source>Teams of</source>
        <comment>a number of people follows</comment>
        <translation>Teamgröße</translation>
    </message>
    <message>
        <source>The pasted names</source>
        <translation>Die eingefügten Namen</translation>
    </message>
    <message>
        <source>The people on this laptop</source>
        <translation>Die Personen auf diesem Laptop</translation>
    </message>
    <message>
        <source>Tick a grade, and that pupil’s puzzle sheets are printed at it.</source>
        <translation>Hake eine Schwierigkeit an: So werden die Aufgabenblätter für dieses Kind gedruckt.</translation>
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
    <message>
        <source>Yes, the same people</source>
        <translation>Ja, dieselben</translation>
    </message>
    <message>
        <source>You can use these teams today, but they cannot be kept: {cause}</source>
        <translation>Du kannst diese Teams heute nutzen, aber nicht speichern: {cause}</translation>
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
        <source>For {name}: {tip}</source>
        <translation>Für {name}: {tip}</translation>
    </message>
    <message>
        <source>Look up its meaning</source>
        <translation>Bedeutung nachschlagen</translation>
    </message>
    <message>
        <source>Show a rare word</source>
        <translation>Seltenes Wort zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Show a rare word of %n letter(s)</source>
        <translation>
            <numerusform>Seltenes Wort mit %n Buchstaben</numerusform>
            <numerusform>Seltenes Wort mit %n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>The children’s target: {sum} = {value}</source>
        <translation>Das Kinderziel: {sum} = {value}</translation>
    </message>
    <message>
        <source>a gentle one</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>a hard one</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>a medium one</source>
        <comment>how hard the target was</comment>
        <translation>mittelschwer</translation>
    </message>
    <message>
        <source>a tricky one</source>
        <translation>knifflig</translation>
    </message>
    <message>
        <source>a very hard one</source>
        <translation>sehr schwer</translation>
    </message>
    <message>
        <source>impossible: the closest is {value}</source>
        <translation>unmöglich: am nächsten ist {value}</translation>
    </message>
    <message>
        <source>no word was found</source>
        <translation>kein Wort gefunden</translation>
    </message>
    <message>
        <source>the longest is a rare word</source>
        <translation>das längste Wort ist selten</translation>
    </message>
    <message>
        <source>there may be longer words</source>
        <translation>vielleicht gibt es längere Wörter</translation>
    </message>
    <message numerus="yes">
        <source>we found %n letter(s)</source>
        <translation>
            <numerusform>wir fanden %n Buchstaben</numerusform>
            <numerusform>wir fanden %n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>we found nothing longer</source>
        <translation>wir fanden kein längeres</translation>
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
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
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
        <source>( ) bonus points</source>
        <comment>the brackets mark them</comment>
        <translation>( ) Bonuspunkte</translation>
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
        <translation>Schritt dazu</translation>
    </message>
    <message>
        <source>All nine!</source>
        <translation>Alle neun!</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>An extra letter</source>
        <translation>Ein Extrabuchstabe</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Andere Antwort</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Ask everyone in turn</source>
        <translation>Alle reihum fragen</translation>
    </message>
    <message>
        <source>Ask only for the best</source>
        <translation>Nur die beste Antwort</translation>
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
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check the sum on paper, and enter the number</source>
        <translation>Prüfe die Rechnung auf Papier und gib die Zahl ein</translation>
    </message>
    <message>
        <source>Checked on paper</source>
        <translation>Auf Papier geprüft</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Children may make {number} instead, from the same cards</source>
        <translation>Kinder dürfen mit denselben Karten auf {number} zielen</translation>
    </message>
    <message>
        <source>Choose below, or tap the cards one by one</source>
        <translation>Wähle unten, oder klick die Karten einzeln an</translation>
    </message>
    <message>
        <source>Clear the names</source>
        <translation>Namen löschen</translation>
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
        <source>Correct an answer</source>
        <translation>Antwort korrigieren</translation>
    </message>
    <message>
        <source>Correct or add an answer…</source>
        <translation>Antwort korrigieren oder ergänzen…</translation>
    </message>
    <message>
        <source>Count {name}’s {number}</source>
        <translation>{number} von {name} zählen</translation>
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
        <source>Did you have it too? Press your key as well</source>
        <translation>Hattest du das auch? Drück deine Taste</translation>
    </message>
    <message>
        <source>Do not allow it</source>
        <translation>Nicht erlauben</translation>
    </message>
    <message>
        <source>Do not count {name}’s {number}</source>
        <translation>{number} von {name} nicht zählen</translation>
    </message>
    <message>
        <source>Done, pass it on</source>
        <translation>Fertig, weitergeben</translation>
    </message>
    <message>
        <source>Each player’s sheet</source>
        <translation>Alle Spielzettel</translation>
    </message>
    <message>
        <source>Enter the letters as they come</source>
        <translation>Gib die Buchstaben der Reihe nach ein</translation>
    </message>
    <message>
        <source>Enter the number, or tap or type the sum</source>
        <translation>Gib die Zahl ein, oder klick oder tippe die Rechnung</translation>
    </message>
    <message>
        <source>Enter the six cards as they come</source>
        <translation>Gib die sechs Karten der Reihe nach ein</translation>
    </message>
    <message>
        <source>Enter the target</source>
        <translation>Gib das Ziel ein</translation>
    </message>
    <message>
        <source>Enter the word first. Then say whose it is</source>
        <translation>Gib erst das Wort ein. Sag dann, wer es hat</translation>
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
        <source>Everyone can buzz now!</source>
        <translation>Jetzt dürfen alle drücken!</translation>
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
        <source>For {name}</source>
        <translation>Für {name}</translation>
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
        <source>Grown-ups, count to {number} before you buzz</source>
        <translation>Erwachsene zählen vor dem Drücken bis {number}</translation>
    </message>
    <message>
        <source>Has anyone else got it?</source>
        <translation>Hat es noch jemand?</translation>
    </message>
    <message>
        <source>Have your word in mind, then look. Keep the answer to yourself</source>
        <translation>Denk an dein Wort, dann schau nach. Verrate die Lösung nicht</translation>
    </message>
    <message>
        <source>Here is the answer</source>
        <translation>Hier ist die Lösung</translation>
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
        <source>How many large cards?</source>
        <translation>Wie viele große Zahlen?</translation>
    </message>
    <message>
        <source>I meant {sum}</source>
        <translation>Ich meinte {sum}</translation>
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
        <source>It is {name}’s turn to give a word</source>
        <translation>{name} ist mit einem Wort dran</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to beat it</source>
        <translation>
            <numerusform>Zum Schlagen braucht es %n Buchstaben</numerusform>
            <numerusform>Zum Schlagen braucht es %n Buchstaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>Gleichstand mit %n Buchstaben, Sieg mit {beat}</numerusform>
            <numerusform>Gleichstand mit %n Buchstaben, Sieg mit {beat}</numerusform>
        </translation>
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
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Bilde ein möglichst langes Wort. Nutze jede Karte nur einmal.</translation>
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
        <source>Next card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>No need to type it: you can all say who is right</source>
        <translation>Tippen ist nicht nötig: Alle sagen, wer recht hat</translation>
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
        <source>No points this time</source>
        <translation>Diesmal keine Punkte</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Kein Wort</translation>
    </message>
    <message>
        <source>No, play on</source>
        <translation>Nein, weiter</translation>
    </message>
    <message>
        <source>Nobody else</source>
        <comment>a button: nobody else has an answer as good</comment>
        <translation>Sonst niemand</translation>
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
        <comment>a button: nobody has an answer</comment>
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
        <source>Only children can buzz until the clock shows {number}</source>
        <translation>Nur Kinder dürfen drücken, bis die Uhr {number} zeigt</translation>
    </message>
    <message>
        <source>Only the target</source>
        <comment>a button: type the target, and not the cards</comment>
        <translation>Nur das Ziel</translation>
    </message>
    <message>
        <source>Only {name} can buzz until the clock shows {number}</source>
        <translation>Nur {name} darf drücken, bis die Uhr {number} zeigt</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Rundenfolge</translation>
    </message>
    <message>
        <source>Paused. Carry on when you are ready</source>
        <translation>Pause. Mach weiter, wenn du bereit bist</translation>
    </message>
    <message>
        <source>Pencils ready!</source>
        <translation>Stifte bereit!</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Nimm noch %n Karte</numerusform>
            <numerusform>Nimm noch %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>Wähl für mich</translation>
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
        <source>Press your key, or tap your name</source>
        <translation>Drück deine Taste oder deinen Namen</translation>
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
        <comment>whether the word is allowed</comment>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>SCORE SHEET</source>
        <translation>SPIELZETTEL</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>Gleiche Zahl</translation>
    </message>
    <message>
        <source>Same word</source>
        <translation>Gleiches Wort</translation>
    </message>
    <message>
        <source>Say your words aloud. Then tap or type the best</source>
        <translation>Alle sagen ihre Wörter. Klick oder tippe das beste</translation>
    </message>
    <message>
        <source>Score for {names}</source>
        <translation>Punkte für {names}</translation>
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
        <source>See your score</source>
        <translation>Deine Punkte</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>Ziel festlegen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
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
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>Ohne sie starten</translation>
    </message>
    <message>
        <source>Stop with {word}</source>
        <comment>a button: stop looking, and keep this word</comment>
        <translation>Bei {word} bleiben</translation>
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
        <source>Take one back</source>
        <translation>Eine zurück</translation>
    </message>
    <message>
        <source>Tap a card, a sign and another card, or type the sum</source>
        <translation>Klick Karte, Zeichen und Karte an, oder tippe die Rechnung</translation>
    </message>
    <message>
        <source>Tap each card, or type it and press Space</source>
        <translation>Klick jede Karte an, oder tippe sie und drück die Leertaste</translation>
    </message>
    <message>
        <source>Tap the cards, or type</source>
        <translation>Klick die Karten an, oder tippe</translation>
    </message>
    <message>
        <source>Tap the letters, or type</source>
        <translation>Klick die Buchstaben an, oder tippe</translation>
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
        <source>The conundrum! Start the clock as the card turns</source>
        <translation>Das Rätselwort! Karte umdrehen, Uhr starten</translation>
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
        <source>The letters are one word, jumbled up. Buzz when you see it. If you are wrong, you are out.</source>
        <translation>Die Buchstaben sind ein durchmischtes Wort. Drück, wenn du es siehst. Liegst du falsch, bist du raus.</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Find it to score.</source>
        <translation>Die Buchstaben sind ein durchmischtes Wort. Finde es, um zu punkten.</translation>
    </message>
    <message>
        <source>The round is open again</source>
        <translation>Die Runde ist wieder offen</translation>
    </message>
    <message>
        <source>The target is hidden</source>
        <translation>Das Ziel ist verdeckt</translation>
    </message>
    <message>
        <source>The totals change too, and the score sheet shows it.</source>
        <translation>Auch die Summen ändern sich, und der Spielzettel zeigt es.</translation>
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
    <message numerus="yes">
        <source>Too early! Whoever pressed waits %n second(s) longer</source>
        <translation>
            <numerusform>Zu früh! Wer gedrückt hat, wartet %n Sekunde länger</numerusform>
            <numerusform>Zu früh! Wer gedrückt hat, wartet %n Sekunden länger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early, {name}! You wait %n second(s) longer</source>
        <translation>
            <numerusform>Zu früh, {name}! Du wartest %n Sekunde länger</numerusform>
            <numerusform>Zu früh, {name}! Du wartest %n Sekunden länger</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Type the letters, or tap them</source>
        <translation>Tippe die Buchstaben, oder klick sie an</translation>
    </message>
    <message>
        <source>Typed it wrong? Fix it now</source>
        <translation>Vertippt? Verbessere es jetzt</translation>
    </message>
    <message>
        <source>Vowel or consonant?</source>
        <translation>Vokal oder Konsonant?</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Vokale</translation>
    </message>
    <message>
        <source>Wait for {number}</source>
        <translation>Warte bis {number}</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>Lag {name} richtig?</translation>
    </message>
    <message>
        <source>What is the closest number?</source>
        <translation>Welche Zahl ist am nächsten dran?</translation>
    </message>
    <message>
        <source>What is the longest word?</source>
        <translation>Was ist das längste Wort?</translation>
    </message>
    <message>
        <source>What is the word?</source>
        <translation>Wie heißt das Wort?</translation>
    </message>
    <message>
        <source>Who buzzed?</source>
        <translation>Wer hat gedrückt?</translation>
    </message>
    <message>
        <source>Who has a word?</source>
        <translation>Wer hat ein Wort?</translation>
    </message>
    <message>
        <source>Whose is {answer}?</source>
        <translation>Wer hat {answer}?</translation>
    </message>
    <message>
        <source>Without the cards, sums are checked on paper</source>
        <translation>Ohne die Karten wird auf Papier nachgerechnet</translation>
    </message>
    <message>
        <source>Without them, the app only checks that a word is real</source>
        <translation>Ohne sie prüft die App nur, ob es das Wort gibt</translation>
    </message>
    <message>
        <source>Write it on your sheet  ·  Space pauses the clock</source>
        <translation>Schreib es auf deinen Zettel  ·  Leertaste hält die Uhr an</translation>
    </message>
    <message>
        <source>Yes, give the points</source>
        <translation>Ja, Punkte geben</translation>
    </message>
    <message>
        <source>Your words count longer this round</source>
        <translation>Deine Wörter zählen diese Runde länger</translation>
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
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>has the laptop</source>
        <translation>hat den Laptop</translation>
    </message>
    <message>
        <source>is answering</source>
        <translation>antwortet</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>not entered</source>
        <comment>no answer was typed in for this player</comment>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>not playing</source>
        <comment>on the sheet of a seat that missed a round</comment>
        <translation>nicht dabei</translation>
    </message>
    <message>
        <source>out of {maximum} so far</source>
        <translation>von bisher {maximum}</translation>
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
        <source>started with {points}</source>
        <translation>Start mit {points}</translation>
    </message>
    <message>
        <source>these cards cannot make it</source>
        <translation>geht mit diesen Karten nicht</translation>
    </message>
    <message>
        <source>waits</source>
        <comment>under a player's name, while another answers</comment>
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
        <source>you all decided</source>
        <translation>vom Tisch entschieden</translation>
    </message>
    <message numerus="yes">
        <source>{letters} and %n extra</source>
        <translation>
            <numerusform>{letters} und %n extra</numerusform>
            <numerusform>{letters} und %n extra</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} chooses. Enter the letters as they come</source>
        <translation>{name} wählt. Gib die Buchstaben ein</translation>
    </message>
    <message>
        <source>{name} chooses. Enter the six cards as they come</source>
        <translation>{name} wählt. Gib die sechs Karten ein</translation>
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
        <source>{name} has {answer}</source>
        <translation>{name} hat {answer}</translation>
    </message>
    <message>
        <source>{name} have {answer}</source>
        <comment>several players, or a team</comment>
        <translation>{name} haben {answer}</translation>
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
        <source>{name} may make {number} instead, from the same cards</source>
        <translation>{name} darf mit denselben Karten auf {number} zielen</translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to beat it</source>
        <translation>
            <numerusform>{name} braucht %n Buchstaben zum Schlagen</numerusform>
            <numerusform>{name} braucht %n Buchstaben zum Schlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>{name}: Gleichstand mit %n Buchstaben, Sieg mit {beat}</numerusform>
            <numerusform>{name}: Gleichstand mit %n Buchstaben, Sieg mit {beat}</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} score {points}</source>
        <comment>several players, or a team</comment>
        <translation>{name} holen {points}</translation>
    </message>
    <message>
        <source>{name} score {points} with {answer}</source>
        <comment>several players, or a team</comment>
        <translation>{name} holen {points} mit {answer}</translation>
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
        <source>{name} tried {answer}</source>
        <translation>{name} hat {answer} versucht</translation>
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
        <source>{name}, say the word!</source>
        <translation>{name}, sag das Wort!</translation>
    </message>
    <message>
        <source>{name}, set a secret target from {low} to {high}</source>
        <translation>{name}, wähle ein geheimes Ziel von {low} bis {high}</translation>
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
        <source>{name}, start the clock</source>
        <translation>{name}, starte die Uhr</translation>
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
        <source>{name}, what is your word?</source>
        <translation>{name}, was ist dein Wort?</translation>
    </message>
    <message numerus="yes">
        <source>{name}, your word counts %n letter(s) longer this round</source>
        <translation>
            <numerusform>{name}, dein Wort zählt diesmal %n Buchstaben mehr</numerusform>
            <numerusform>{name}, dein Wort zählt diesmal %n Buchstaben mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s score sheet</source>
        <translation>Spielzettel von {name}</translation>
    </message>
    <message>
        <source>{reason}, aiming for {target}</source>
        <translation>{reason}, mit Ziel {target}</translation>
    </message>
    <message>
        <source>× and ÷ come before + and −</source>
        <translation>× und ÷ kommen vor + und −</translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n extra point(s)</source>
        <translation>
            <numerusform>%n Extrapunkt</numerusform>
            <numerusform>%n Extrapunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) for {name}’s word</source>
        <translation>
            <numerusform>%n Extrapunkt fürs Wort von {name}</numerusform>
            <numerusform>%n Extrapunkte fürs Wort von {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for {name}</source>
        <translation>
            <numerusform>%n Punkt für {name}</numerusform>
            <numerusform>%n Punkte für {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n Joker</numerusform>
            <numerusform>%n Joker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s) for {name}</source>
        <translation>
            <numerusform>%n Joker für {name}</numerusform>
            <numerusform>%n Joker für {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>A die that was not entered</source>
        <translation>Ein nicht erfasster Würfel</translation>
    </message>
    <message>
        <source>A hand! {name}, choose a word to mime</source>
        <translation>Eine Hand! {name}, wähle ein Wort zum Vorspielen</translation>
    </message>
    <message>
        <source>A star or a hand? Tap it first</source>
        <translation>Stern oder Hand? Zuerst anklicken</translation>
    </message>
    <message>
        <source>A star! Flip the timer, then everyone plays</source>
        <translation>Ein Stern! Starte die Uhr, dann spielen alle</translation>
    </message>
    <message>
        <source>All four show someone else’s colour</source>
        <translation>Alle vier zeigen eine fremde Farbe</translation>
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
        <source>CRASHWORD wins it for {name}!</source>
        <translation>{name} gewinnt mit CRASHWORD!</translation>
    </message>
    <message>
        <source>Call {length}</source>
        <comment>a player's key: say that I have a word this long</comment>
        <translation>Sag {length} an</translation>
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
        <source>Done, {points} + {extra}</source>
        <translation>Fertig, {points} + {extra}</translation>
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
        <source>Extra points count in your call</source>
        <translation>Extrapunkte zählen zur Ansage</translation>
    </message>
    <message>
        <source>First to go: {name}</source>
        <translation>{name} fängt an</translation>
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
        <source>Four of one colour! Whose is it?</source>
        <translation>Vier in einer Farbe! Wem gehört sie?</translation>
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
        <source>How many show the {colour}?</source>
        <translation>{colour}: wie oft gewürfelt?</translation>
    </message>
    <message>
        <source>If it is nobody’s, roll it again</source>
        <translation>Gehört sie niemandem, würfle neu</translation>
    </message>
    <message>
        <source>Is {word} a word? You all decide</source>
        <translation>Ist {word} ein Wort? Alle entscheiden</translation>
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
        <source>Look at the real dice. The timer waits</source>
        <translation>Schau auf die echten Würfel. Die Uhr wartet</translation>
    </message>
    <message>
        <source>Make one word from the dice and your wilds: a point a letter. See a skull? The first to press their key steals the turn!</source>
        <translation>Leg ein Wort aus Würfeln und Jokern: ein Punkt pro Buchstabe. Ein Totenkopf? Wer zuerst drückt, klaut den Zug!</translation>
    </message>
    <message>
        <source>Make your word with the real dice, then type it</source>
        <translation>Leg dein Wort mit den echten Würfeln, dann tippe es</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>No more calls</source>
        <translation>Keine Ansage mehr</translation>
    </message>
    <message>
        <source>No skull</source>
        <translation>Kein Totenkopf</translation>
    </message>
    <message>
        <source>No typing yet: press your own key to call, then + or −</source>
        <translation>Noch nicht tippen: Sag mit deiner Taste an, dann + oder −</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Kein Wort</translation>
    </message>
    <message numerus="yes">
        <source>No {colour}, but %n free wild(s) for {name}</source>
        <translation>
            <numerusform>{colour} fehlt, aber %n Joker gratis für {name}</numerusform>
            <numerusform>{colour} fehlt, aber %n Joker gratis für {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>No {colour}, so no wild for {name}</source>
        <translation>Kein Joker für {name}: {colour} fehlt</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <comment>a button: nobody has an answer</comment>
        <translation>Niemand hat was</translation>
    </message>
    <message>
        <source>Nobody shouted? Press Undo</source>
        <translation>Niemand rief? Drück „Zurück“</translation>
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
        <source>Pass the jokers to {name}</source>
        <translation>Gib {name} die Farbwürfel</translation>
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
        <source>Press to call higher</source>
        <translation>Drück, um zu erhöhen</translation>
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
        <source>Roll one joker. Whose colour is it?</source>
        <translation>Wirf einen Farbwürfel. Wessen Farbe ist es?</translation>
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
        <source>See who won</source>
        <translation>Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Spell your word</source>
        <translation>Leg dein Wort</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Start with {letter}</source>
        <translation>Beginne mit {letter}</translation>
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
    <message>
        <source>That’s the roll</source>
        <translation>Das ist der Wurf</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>Wer zuerst %n Punkt hat, gewinnt</numerusform>
            <numerusform>Wer zuerst %n Punkte hat, gewinnt</numerusform>
        </translation>
    </message>
    <message>
        <source>The jokers for {name}…</source>
        <translation>Die Farbwürfel für {name}…</translation>
    </message>
    <message>
        <source>The letters for {name}…</source>
        <translation>Die Buchstaben für {name}…</translation>
    </message>
    <message>
        <source>The turn goes to them, with four wilds</source>
        <translation>Wer sie hat, ist mit vier Jokern dran</translation>
    </message>
    <message>
        <source>Then call how long your word is. The longest goes first</source>
        <translation>Sag dann die Länge deines Wortes an. Das längste beginnt</translation>
    </message>
    <message>
        <source>There is no word to suggest here</source>
        <translation>Hier gibt es keinen Vorschlag</translation>
    </message>
    <message>
        <source>Time’s up! {name}, finish your word</source>
        <translation>Zeit um! {name}, beende dein Wort</translation>
    </message>
    <message>
        <source>Time’s up! {name}, type your word</source>
        <translation>Zeit um! {name}, tippe dein Wort</translation>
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
        <source>Type the dice, or leave them out</source>
        <translation>Tippe die Würfel ein, oder lass sie weg</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Trotzdem nehmen</translation>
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
        <source>Watch {name}. Who can guess the word?</source>
        <translation>Schau {name} zu. Wer errät das Wort?</translation>
    </message>
    <message>
        <source>Well guessed, {name}!</source>
        <translation>Gut geraten, {name}!</translation>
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
        <source>Who will start?</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>Wilds</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Yes, a skull</source>
        <translation>Ja, Totenkopf</translation>
    </message>
    <message>
        <source>You keep the same wilds</source>
        <translation>Du behältst deine Joker</translation>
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
        <source>bonus</source>
        <comment>points that the players gave or took</comment>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>keep quiet</source>
        <comment>this player may not shout CRASH for now</comment>
        <translation>still sein</translation>
    </message>
    <message>
        <source>mimed</source>
        <translation>vorgespielt</translation>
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
        <source>{caller} called {length}. Who can beat it?</source>
        <translation>{caller} sagt {length} an. Wer hat mehr?</translation>
    </message>
    <message numerus="yes">
        <source>{first} + {second} extra = %n point(s) for {name}</source>
        <translation>
            <numerusform>{first} + {second} extra = %n Punkt für {name}</numerusform>
            <numerusform>{first} + {second} extra = %n Punkte für {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} for {name}, and {second} for {other}</source>
        <translation>{first} für {name} und {second} für {other}</translation>
    </message>
    <message>
        <source>{letter}, in the word</source>
        <translation>{letter}, im Wort</translation>
    </message>
    <message>
        <source>{name} called {length}</source>
        <translation>{name} sagt {length} an</translation>
    </message>
    <message>
        <source>{name} is making a word</source>
        <translation>{name} legt ein Wort</translation>
    </message>
    <message>
        <source>{name} mimed {word}</source>
        <translation>{name} hat {word} vorgespielt</translation>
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
        <source>{name} spelled {word}</source>
        <translation>{name} hat {word} gelegt</translation>
    </message>
    <message>
        <source>{name} spells a word of {length} letters</source>
        <translation>{name} legt ein Wort mit {length} Buchstaben</translation>
    </message>
    <message>
        <source>{name} stole the turn!</source>
        <translation>{name} hat den Zug geklaut!</translation>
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
        <source>{name}, spell your word of {length} letters</source>
        <translation>{name}, leg dein Wort mit {length} Buchstaben</translation>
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
        <source>{news}. No CRASH on the next roll</source>
        <translation>{news}. Kein CRASH beim nächsten Wurf</translation>
    </message>
    <message>
        <source>{news}. No points lost, but no CRASH on the next roll</source>
        <translation>{news}. Kein Abzug, aber kein CRASH beim nächsten Wurf</translation>
    </message>
    <message>
        <source>{shouter} shouted CRASH! Is there a skull?</source>
        <translation>{shouter} ruft CRASH! Liegt da ein Totenkopf?</translation>
    </message>
    <message>
        <source>{winner} reached the finish!</source>
        <translation>{winner} ist im Ziel!</translation>
    </message>
    <message>
        <source>{winner} spelled CRASHWORD!</source>
        <translation>{winner} hat CRASHWORD gelegt!</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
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
        <source>Counting your stars…</source>
        <translation>Deine Sterne werden gezählt…</translation>
    </message>
    <message>
        <source>First tap your name.</source>
        <translation>Klick zuerst deinen Namen an.</translation>
    </message>
    <message>
        <source>Good try, {name}! Come back tomorrow</source>
        <translation>Guter Versuch, {name}! Bis morgen</translation>
    </message>
    <message>
        <source>Last four weeks. Days played: {days}. Stars: {stars}.</source>
        <translation>Letzte vier Wochen. Gespielte Tage: {days}. Sterne: {stars}.</translation>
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
        <source>Next player</source>
        <translation>Nächste Person</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>One try each, for up to nine stars. Children have a puzzle of their own.</source>
        <translation>Ein Versuch für alle, bis zu neun Sterne. Kinder haben ein eigenes Rätsel.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>Deine Sterne</translation>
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
        <source>Your first answer counts.</source>
        <translation>Deine erste Antwort zählt.</translation>
    </message>
    <message>
        <source>after the bell</source>
        <translation>nach dem Gong</translation>
    </message>
    <message>
        <source>child’s puzzle</source>
        <translation>Kinderrätsel</translation>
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
    <message numerus="yes">
        <source>{name} has %n star(s) today</source>
        <translation>
            <numerusform>{name} hat heute %n Stern</numerusform>
            <numerusform>{name} hat heute %n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is playing today’s puzzle</source>
        <translation>{name} spielt das Tagesrätsel</translation>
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
        <source>%n of you share the win!</source>
        <translation>
            <numerusform>%n Person teilt sich den Sieg!</numerusform>
            <numerusform>%n teilen sich den Sieg!</numerusform>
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
        <source>A big gap! In a fair game, anyone can win.</source>
        <translation>Großer Abstand! Im fairen Spiel können alle gewinnen.</translation>
    </message>
    <message>
        <source>A good sport</source>
        <translation>Toll mitgemacht</translation>
    </message>
    <message>
        <source>A good sport for</source>
        <comment>a number of rounds or turns follows</comment>
        <translation>Toll mitgemacht</translation>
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
        <source>Climb the ladder</source>
        <translation>Leiter hochklettern</translation>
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
        <comment>a word follows</comment>
        <translation>Buchstaben gewählt für</translation>
    </message>
    <message numerus="yes">
        <source>Place {place}: {name}, %n point(s)</source>
        <translation>
            <numerusform>Platz {place}: {name}, %n Punkt</numerusform>
            <numerusform>Platz {place}: {name}, %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a fair game</source>
        <translation>Faires Spiel</translation>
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
        <source>Robot ladder</source>
        <translation>Roboterleiter</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Spielzettel</translation>
    </message>
    <message>
        <source>Scored in one go</source>
        <comment>points follow</comment>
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
        <source>Thank you!</source>
        <translation>Danke!</translation>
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
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Today so far</source>
        <translation>Heute bisher</translation>
    </message>
    <message>
        <source>Used every letter</source>
        <translation>Alle Buchstaben genutzt</translation>
    </message>
    <message>
        <source>Was in the lead by</source>
        <comment>points follow</comment>
        <translation>Größter Vorsprung</translation>
    </message>
    <message>
        <source>Won a star with</source>
        <comment>Crashword's star die; a word follows</comment>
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
        <source>{names} are getting better, and need less help next time.</source>
        <translation>{names} werden besser und brauchen nächstes Mal weniger Hilfe.</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>{name} is getting better, and needs less help: {extra} next time.</source>
        <translation>{name} wird besser und braucht weniger Hilfe. Nächstes Mal: {extra}.</translation>
    </message>
    <message>
        <source>{name} scores {points}</source>
        <translation>{name} holt {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} out of {maximum}</source>
        <translation>{name} holt {points} von {maximum}</translation>
    </message>
    <message>
        <source>{name} win by {points}!</source>
        <comment>a team; such as: by two points</comment>
        <translation>{name} gewinnen mit {points} Vorsprung!</translation>
    </message>
    <message>
        <source>{name} win!</source>
        <comment>a team</comment>
        <translation>{name} gewinnen!</translation>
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
    <message>
        <source>% of maximum</source>
        <translation>% vom Maximum</translation>
    </message>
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
        <source>How near the best possible, game by game</source>
        <translation>Wie nah am Maximum, Spiel für Spiel</translation>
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
        <comment>a button: look through a past game</comment>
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
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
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
        <source>Played alone</source>
        <translation>Allein gespielt</translation>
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
        <source>Remember them</source>
        <comment>a button: remember this one person</comment>
        <translation>Person merken</translation>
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
        <source>Save as a spreadsheet</source>
        <translation>Als Tabelle speichern</translation>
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
        <source>See each round</source>
        <translation>Runden ansehen</translation>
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
        <source>Show % of maximum</source>
        <translation>% vom Maximum zeigen</translation>
    </message>
    <message>
        <source>Show the points</source>
        <translation>Punkte zeigen</translation>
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
        <source>Target: {number}</source>
        <translation>Ziel: {number}</translation>
    </message>
    <message>
        <source>The best possible score is not known for these games.</source>
        <translation>Das Maximum ist für diese Spiele nicht bekannt.</translation>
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
        <source>The cards or dice were not entered, so the best answer is not known.</source>
        <translation>Karten oder Würfel wurden nicht erfasst, darum ist die beste Antwort unbekannt.</translation>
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
        <source>Times scored</source>
        <comment>how often the player scored</comment>
        <translation>Gepunktet</translation>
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
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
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
        <comment>no answer was typed in for this player</comment>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>own target: {number}</source>
        <translation>eigenes Ziel: {number}</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>ausgesetzt</translation>
    </message>
    <message>
        <source>spelling fixed</source>
        <translation>Tippfehler verbessert</translation>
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
        <source>{name} is back.</source>
        <translation>{name} ist wieder da.</translation>
    </message>
    <message>
        <source>{name} will be there to choose for every game.</source>
        <translation>{name} steht dann bei jedem Spiel zur Wahl.</translation>
    </message>
    <message>
        <source>{points} bonus</source>
        <translation>{points} Bonus</translation>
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
            <numerusform>Noch %n offenes Spiel…</numerusform>
            <numerusform>Noch %n offene Spiele…</numerusform>
        </translation>
    </message>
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
        <source>Everyone has played today</source>
        <translation>Alle haben heute gespielt</translation>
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
        <source>Letters, numbers and a conundrum, for 1 to 12</source>
        <translation>Buchstaben, Zahlen und ein Rätselwort, für 1 bis 12</translation>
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
        <source>Played today: {count} of {total}</source>
        <translation>Heute gespielt: {count} von {total}</translation>
    </message>
    <message>
        <source>Played today: {names}</source>
        <translation>Heute gespielt: {names}</translation>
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
        <source>Same players again</source>
        <translation>Mit denselben Spielern</translation>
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
        <source>After any false CRASH, keep quiet for a roll</source>
        <translation>Nach jedem falschen CRASH einen Wurf lang schweigen</translation>
    </message>
    <message>
        <source>Always play a fair game</source>
        <translation>Immer ein faires Spiel</translation>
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
        <source>Cards and dice</source>
        <translation>Karten und Würfel</translation>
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
        <source>Every good answer scores, not just the best</source>
        <translation>Jede gültige Antwort punktet, nicht nur die beste</translation>
    </message>
    <message>
        <source>Every round</source>
        <translation>Jede Runde</translation>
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
        <source>In turn for each kind of round</source>
        <translation>Reihum, je Rundenart</translation>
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
        <source>Players may give or take points</source>
        <translation>Punkte geben oder abziehen ist erlaubt</translation>
    </message>
    <message>
        <source>Players may stop the clock early</source>
        <translation>Die Uhr darf früher gestoppt werden</translation>
    </message>
    <message>
        <source>Points a letter for a word that uses every card</source>
        <translation>Punkte pro Buchstabe für ein Wort mit allen Karten</translation>
    </message>
    <message>
        <source>Points for a conundrum</source>
        <translation>Punkte für ein Rätselwort</translation>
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
        <source>Seconds for a conundrum (0 for no clock)</source>
        <translation>Sekunden für ein Rätselwort (0: ohne Uhr)</translation>
    </message>
    <message>
        <source>Seconds for a numbers round (0 for no clock)</source>
        <translation>Sekunden für eine Zahlenrunde (0: ohne Uhr)</translation>
    </message>
    <message>
        <source>Seconds on the clock (0 for no clock)</source>
        <translation>Sekunden auf der Uhr (0: ohne Uhr)</translation>
    </message>
    <message>
        <source>Seconds to type an answer after a buzz or call</source>
        <translation>Sekunden zum Tippen nach Drücken oder Ansage</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Den Sieg teilen</translation>
    </message>
    <message>
        <source>Sums may use fractions</source>
        <translation>Rechnen mit Brüchen ist erlaubt</translation>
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
        <source>The app deals and rolls</source>
        <translation>Die App gibt und würfelt</translation>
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
        <source>The first to buzz</source>
        <translation>Wer zuerst drückt</translation>
    </message>
    <message>
        <source>The four large cards</source>
        <translation>Die vier großen Zahlen</translation>
    </message>
    <message>
        <source>The next player chooses</source>
        <translation>Die nächste Person wählt</translation>
    </message>
    <message>
        <source>The player who places the cards</source>
        <translation>Wer die Karten legt</translation>
    </message>
    <message>
        <source>We use real ones</source>
        <translation>Wir nehmen echte</translation>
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
        <source>With real cards and dice</source>
        <translation>Mit echten Karten und Würfeln</translation>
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
        <source>A child always has a wild, and never loses points.</source>
        <translation>Ein Kind hat immer einen Joker und verliert nie Punkte.</translation>
    </message>
    <message>
        <source>A child has an easier target of their own, with the same six cards.</source>
        <translation>Ein Kind hat ein eigenes, leichteres Ziel mit denselben sechs Karten.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Ein faires Spiel</translation>
    </message>
    <message>
        <source>A hint, for a player who has that help</source>
        <translation>Ein Tipp, wenn du diese Hilfe hast</translation>
    </message>
    <message>
        <source>A tie at the end? The leaders play conundrums until one wins.</source>
        <translation>Gleichstand am Ende? Wer vorn liegt, spielt Rätselwörter, bis jemand gewinnt.</translation>
    </message>
    <message>
        <source>A tie at the end? You share the win.</source>
        <translation>Gleichstand am Ende? Der Sieg wird geteilt.</translation>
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
        <source>Add, take away, multiply or divide. Use each card only once.</source>
        <translation>Rechne plus, minus, mal oder geteilt. Nutze jede Karte nur einmal.</translation>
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
        <source>Another answer, or the same one; more time; peek at a word to mime</source>
        <translation>Andere oder gleiche Antwort; mehr Zeit; Wort zum Vorspielen ansehen</translation>
    </message>
    <message>
        <source>Any real word that uses all the letters is right.</source>
        <translation>Jedes echte Wort mit allen Buchstaben ist richtig.</translation>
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
        <source>Build one word: a point for each letter. First to {points} wins.</source>
        <translation>Leg ein Wort: ein Punkt pro Buchstabe. Sieg bei {points}.</translation>
    </message>
    <message>
        <source>CHOCOLATE</source>
        <comment>any easy word of nine letters</comment>
        <translation>KARTOFFEL</translation>
    </message>
    <message>
        <source>CRASH on a skull after the bell is too late, but costs nothing.</source>
        <translation>CRASH beim Totenkopf nach dem Gong ist zu spät, kostet aber nichts.</translation>
    </message>
    <message>
        <source>Choose how many of the six cards are large</source>
        <translation>Wählen, wie viele der sechs Zahlen groß sind</translation>
    </message>
    <message numerus="yes">
        <source>Collect the most points in %n round(s).</source>
        <translation>
            <numerusform>Sammle in %n Runde die meisten Punkte.</numerusform>
            <numerusform>Sammle in %n Runden die meisten Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Rätselwort</translation>
    </message>
    <message>
        <source>Correct an answer</source>
        <translation>Antwort korrigieren</translation>
    </message>
    <message>
        <source>Deal a new puzzle</source>
        <translation>Neue Aufgabe geben</translation>
    </message>
    <message>
        <source>Do what it says by your name: “It’s mine”, “Buzz”, “Call”, “Guessed it” or “CRASH”</source>
        <translation>Tun, was bei deinem Namen steht: „Meins“, „Drücken“, „Ansagen“, „Erraten“ oder „CRASH“</translation>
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
        <source>Everyone who is close enough scores.</source>
        <translation>Alle, die nah genug dran sind, punkten.</translation>
    </message>
    <message>
        <source>Fill the board with letters</source>
        <translation>Das Brett mit Buchstaben füllen</translation>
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
        <source>Get close to the target with + − × ÷. Use each card only once.</source>
        <translation>Komm mit + − × ÷ nah ans Ziel. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>Give or take points, if the house rules allow it</source>
        <translation>Punkte geben oder abziehen, wenn die Hausregeln es erlauben</translation>
    </message>
    <message>
        <source>Hand: mime a word. You and the first to guess it both score.</source>
        <translation>Hand: Spiel ein Wort vor. Du punktest, und wer es zuerst errät.</translation>
    </message>
    <message>
        <source>Hand: mime a word. You get a point for each consonant, and the guesser for each vowel.</source>
        <translation>Hand: Spiel ein Wort vor. Du bekommst einen Punkt pro Konsonant; wer es errät, einen pro Vokal.</translation>
    </message>
    <message>
        <source>Hit the target for {exact} points. Close to it scores too.</source>
        <translation>Das Ziel bringt {exact} Punkte. Nah dran punktet auch.</translation>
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
        <source>If two call the same, the earlier one spells. If they cannot, the next one tries.</source>
        <translation>Bei gleicher Ansage legt, wer früher war. Klappt das nicht, ist die nächste Ansage dran.</translation>
    </message>
    <message>
        <source>If you all agree, you can overrule the dictionary.</source>
        <translation>Wenn sich alle einig sind, darf der Tisch das Wörterbuch überstimmen.</translation>
    </message>
    <message>
        <source>In some rounds your word counts a letter or two longer than it is.</source>
        <translation>In manchen Runden zählt dein Wort ein oder zwei Buchstaben mehr.</translation>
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
        <source>Let the app pick the target</source>
        <translation>Die App das Ziel wählen lassen</translation>
    </message>
    <message>
        <source>Letters round</source>
        <translation>Buchstabenrunde</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Wort nachschlagen</translation>
    </message>
    <message>
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Bilde ein möglichst langes Wort. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>Mistakes cost no points.</source>
        <translation>Fehler kosten keine Punkte.</translation>
    </message>
    <message>
        <source>More than one showing? CRASH on a skull comes first, then a star, then a hand.</source>
        <translation>Mehrere auf einmal? Erst kommt CRASH beim Totenkopf, dann der Stern, dann die Hand.</translation>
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
        <source>No talking!</source>
        <translation>Nicht reden!</translation>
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
        <source>Numbers round</source>
        <translation>Zahlenrunde</translation>
    </message>
    <message>
        <source>On a star, call a longer or a shorter word</source>
        <translation>Beim Stern ein längeres oder kürzeres Wort ansagen</translation>
    </message>
    <message>
        <source>Once the calls or the mime begin, it is too late for the skull.</source>
        <translation>Sobald Ansagen oder Vorspielen beginnen, ist es für den Totenkopf zu spät.</translation>
    </message>
    <message>
        <source>One word has been jumbled. It uses all the letters.</source>
        <translation>Ein Wort ist durcheinander. Es nutzt alle Buchstaben.</translation>
    </message>
    <message>
        <source>Only the closest players score.</source>
        <translation>Nur wer am nächsten dran ist, punktet.</translation>
    </message>
    <message>
        <source>Only the longest words score: a point a letter.</source>
        <translation>Nur die längsten Wörter punkten: ein Punkt pro Buchstabe.</translation>
    </message>
    <message>
        <source>Or peek at the answer through the red filter, and say if you were right.</source>
        <translation>Oder sieh dir die Lösung durch den roten Filter an und sag, ob du richtig lagst.</translation>
    </message>
    <message>
        <source>PLANET</source>
        <comment>any easy word of six letters</comment>
        <translation>PLANET</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Strafen</translation>
    </message>
    <message>
        <source>Pick a large or a small card</source>
        <translation>Große oder kleine Zahl nehmen</translation>
    </message>
    <message>
        <source>Pick a vowel or a consonant</source>
        <translation>Vokal oder Konsonant nehmen</translation>
    </message>
    <message>
        <source>Pick six cards. Then you see the target.</source>
        <translation>Nimm sechs Karten. Dann siehst du das Ziel.</translation>
    </message>
    <message>
        <source>Pick vowels and consonants until the board is full.</source>
        <translation>Nimm Vokale und Konsonanten, bis das Brett voll ist.</translation>
    </message>
    <message>
        <source>Points: {exact} for the target, {near} within {close} of it, {far} within {wide}.</source>
        <translation>Punkte: {exact} für das Ziel, {near} bei höchstens {close} daneben, {far} bei höchstens {wide}.</translation>
    </message>
    <message>
        <source>Press the gold button</source>
        <translation>Den goldenen Knopf drücken</translation>
    </message>
    <message>
        <source>Press your key to call the number by your name. + and − change your call.</source>
        <translation>Deine Taste sagt die Zahl bei deinem Namen an. + und − ändern deine Ansage.</translation>
    </message>
    <message>
        <source>Pressing your key too soon on a star or a hand costs no points.</source>
        <translation>Bei Stern oder Hand zu früh zu drücken kostet keine Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>Race your pegs to %n point(s).</source>
        <translation>
            <numerusform>Bring deine Stecker zuerst auf %n Punkt.</numerusform>
            <numerusform>Bring deine Stecker zuerst auf %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read all the rules</source>
        <translation>Alle Regeln lesen</translation>
    </message>
    <message numerus="yes">
        <source>Right: you get %n point(s).</source>
        <translation>
            <numerusform>Richtig: Du bekommst %n Punkt.</numerusform>
            <numerusform>Richtig: Du bekommst %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll the four jokers. Each in your colour can be any letter.</source>
        <translation>Wirf die vier Farbwürfel. Jeder in deiner Farbe ist ein Joker.</translation>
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
        <source>Roll the letter dice. The sand starts to run.</source>
        <translation>Wirf die Buchstabenwürfel. Die Sanduhr läuft.</translation>
    </message>
    <message>
        <source>See the other score sheets</source>
        <translation>Die anderen Spielzettel ansehen</translation>
    </message>
    <message>
        <source>Seen it? Be first to press your key, then type the word.</source>
        <translation>Erkannt? Drück zuerst deine Taste, dann tippe das Wort.</translation>
    </message>
    <message>
        <source>Shuffle the letters, in practice</source>
        <translation>Beim Üben die Buchstaben mischen</translation>
    </message>
    <message>
        <source>Skull: be first to press your key, and you steal the turn.</source>
        <translation>Totenkopf: Drück zuerst deine Taste, und du klaust den Zug.</translation>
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
        <source>So does a caller with no word, or the roller if nobody calls. Scores stop at 0.</source>
        <translation>Ebenso, wer ansagt und kein Wort hat, oder wer gewürfelt hat, wenn niemand ansagt. Unter 0 geht es nicht.</translation>
    </message>
    <message>
        <source>Star, hand and skull</source>
        <translation>Stern, Hand und Totenkopf</translation>
    </message>
    <message>
        <source>Star: anyone may call out how long their word is. Whoever calls highest spells theirs.</source>
        <translation>Stern: Alle dürfen ihre Wortlänge ansagen. Wer am höchsten ansagt, legt das Wort.</translation>
    </message>
    <message>
        <source>Star: everyone plays. Call how long your word is. The longest goes first.</source>
        <translation>Stern: Alle spielen. Sag deine Wortlänge an. Das längste beginnt.</translation>
    </message>
    <message>
        <source>Start or pause the clock; roll the dice</source>
        <translation>Uhr starten oder anhalten; würfeln</translation>
    </message>
    <message>
        <source>Start the clock. Write down the longest word that you can make.</source>
        <translation>Starte die Uhr. Schreib ein möglichst langes Wort auf.</translation>
    </message>
    <message>
        <source>TIGER</source>
        <comment>any easy word of five letters</comment>
        <translation>TIGER</translation>
    </message>
    <message>
        <source>That’s my number</source>
        <translation>Mein Ergebnis</translation>
    </message>
    <message>
        <source>The app picks a target that can be reached, {low} to {high}.</source>
        <translation>Die App wählt ein erreichbares Ziel, von {low} bis {high}.</translation>
    </message>
    <message>
        <source>The app picks a target, {low} to {high}.</source>
        <translation>Die App wählt ein Ziel, von {low} bis {high}.</translation>
    </message>
    <message>
        <source>The better you get, the less help you have. You can turn it off before you start.</source>
        <translation>Je besser du wirst, desto weniger Hilfe bekommst du. Vor dem Start kannst du sie abschalten.</translation>
    </message>
    <message>
        <source>The chooser picks six cards, then starts the clock.</source>
        <translation>Wer wählt, nimmt sechs Karten und startet dann die Uhr.</translation>
    </message>
    <message>
        <source>The chooser picks {cards} vowels and consonants in all, then starts the clock.</source>
        <translation>Wer wählt, nimmt zusammen {cards} Vokale und Konsonanten und startet dann die Uhr.</translation>
    </message>
    <message>
        <source>The clock always runs to the end.</source>
        <translation>Die Uhr läuft immer bis zum Ende.</translation>
    </message>
    <message>
        <source>The conundrum is an easy one, and children may buzz first.</source>
        <translation>Das Rätselwort ist leicht, und Kinder dürfen zuerst drücken.</translation>
    </message>
    <message>
        <source>The dice must spell the word that you mime.</source>
        <translation>Das vorgespielte Wort muss aus den Würfeln kommen.</translation>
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
    <message numerus="yes">
        <source>The right word gets %n point(s).</source>
        <translation>
            <numerusform>Das richtige Wort bringt %n Punkt.</numerusform>
            <numerusform>Das richtige Wort bringt %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!</source>
        <translation>Das Wort CRASH bringt 5 Punkte und einen Extrazug. CRASHWORD gewinnt das Spiel!</translation>
    </message>
    <message>
        <source>The youngest chooses the cards first. Take turns for each kind of round.</source>
        <translation>Wer am jüngsten ist, wählt zuerst die Karten. Dann geht es je Rundenart reihum.</translation>
    </message>
    <message>
        <source>The youngest chooses the cards first. Then take turns, a round each.</source>
        <translation>Wer am jüngsten ist, wählt zuerst die Karten. Dann geht es jede Runde reihum.</translation>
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
        <translation>Zeig deine Rechnung oder lass sie auf Papier prüfen, um zu punkten. Eine falsche Rechnung bringt nichts.</translation>
    </message>
    <message>
        <source>Type the best answer. Then everyone who had it presses their own key.</source>
        <translation>Tippe die beste Antwort. Wer sie hatte, drückt dann die eigene Taste.</translation>
    </message>
    <message>
        <source>Type the longest word. It gets a point for each letter.</source>
        <translation>Tippe das längste Wort. Es bringt einen Punkt pro Buchstabe.</translation>
    </message>
    <message>
        <source>Type your word. Every real word gets a point for each letter.</source>
        <translation>Tippe dein Wort. Jedes echte Wort bringt einen Punkt pro Buchstabe.</translation>
    </message>
    <message>
        <source>Typed one letter wrong? You may fix it until the round is scored.</source>
        <translation>Einen Buchstaben vertippt? Du darfst ihn verbessern, bis die Runde gewertet ist.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>When a child plays a grown-up, the app helps so that anyone may win.</source>
        <translation>Spielt ein Kind gegen Erwachsene, hilft die App, damit alle gewinnen können.</translation>
    </message>
    <message>
        <source>Wilds can help to spell both. CRASHWORD scores 9.</source>
        <translation>Joker dürfen bei beiden helfen. CRASHWORD zählt 9.</translation>
    </message>
    <message>
        <source>Write it down before the bell.</source>
        <translation>Schreib es vor dem Gong auf.</translation>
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
        <source>You may mime any real word, whatever the dice show.</source>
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
        <source>Your own key</source>
        <translation>Deine Taste</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Your words may earn extra points.</source>
        <translation>Deine Wörter können Extrapunkte bringen.</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>Farbwürfel</translation>
    </message>
    <message>
        <source>{mark} The box does not say, so this is the app’s choice.</source>
        <translation>{mark} Das Original sagt dazu nichts, darum entscheidet die App.</translation>
    </message>
    <message>
        <source>{rule}: {value} (in the box: {box})</source>
        <translation>{rule}: {value} (im Original: {box})</translation>
    </message>
    <message>
        <source>{rule}: {value} (usually: {box})</source>
        <translation>{rule}: {value} (sonst: {box})</translation>
    </message>
</context>
<context>
    <name>importing</name>
    <message>
        <source>After the first word</source>
        <translation>Nach dem ersten Wort</translation>
    </message>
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
        <source>Please check the ticks: {doubt}.</source>
        <translation>Bitte prüfe die Haken: {doubt}.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>of a spreadsheet</comment>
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
        <source>Tick the rows and columns to take. Whatever is crossed out is left out.</source>
        <translation>Hake die Zeilen und Spalten an, die du willst. Durchgestrichenes wird weggelassen.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Comma</source>
        <comment>a key; very short</comment>
        <translation>Komma</translation>
    </message>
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
        <source>Full stop</source>
        <comment>a key; very short</comment>
        <translation>Punkt</translation>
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
        <source>Right click</source>
        <comment>the mouse's right button, shown as a key; very short</comment>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
</context>
<context>
    <name>ladder</name>
    <message>
        <source>A guest has no ladder. Tap your name, or add a new person.</source>
        <translation>Gäste haben keine Leiter. Klick deinen Namen an, oder füge jemanden hinzu.</translation>
    </message>
    <message>
        <source>A robot</source>
        <translation>Ein Roboter</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Spiele werden gelesen…</translation>
    </message>
    <message>
        <source>Play {robot}</source>
        <translation>Gegen {robot}</translation>
    </message>
    <message>
        <source>Robot ladder</source>
        <translation>Roboterleiter</translation>
    </message>
    <message>
        <source>Win a short game against a robot to climb a step.</source>
        <translation>Gewinne ein kurzes Spiel gegen einen Roboter, und du steigst auf.</translation>
    </message>
    <message>
        <source>{name}, can you beat {robot}?</source>
        <translation>{name}, schlägst du {robot}?</translation>
    </message>
    <message>
        <source>{name}, you have reached the top!</source>
        <translation>{name}, du bist ganz oben!</translation>
    </message>
    <message>
        <source>✓ Beaten</source>
        <translation>✓ Besiegt</translation>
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
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tie(s)</source>
        <translation>
            <numerusform>%n Gleichstand</numerusform>
            <numerusform>%n Gleichstände</numerusform>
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
        <source>Against {name}: {ahead} ahead, {level} tied, {behind} behind</source>
        <translation>Gegen {name}: {ahead} vorn, {level} gleich, {behind} hinten</translation>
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
        <source>Each game gives you 1 point for playing, and 1 for everyone you beat.</source>
        <translation>Jedes Spiel bringt 1 Punkt fürs Mitspielen und 1 für jede Person, die du schlägst.</translation>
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
        <source>Most improved</source>
        <translation>Größter Fortschritt</translation>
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
        <source>No games yet today</source>
        <translation>Heute noch keine Spiele</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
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
        <source>Tied</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Today’s champion: {names}</source>
        <translation>Tagessieg: {names}</translation>
    </message>
    <message>
        <source>Today’s champions: {names}</source>
        <comment>a team, or several people</comment>
        <translation>Tagessieg: {names}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>latest places</source>
        <comment>1st, 2nd and so on in the latest games</comment>
        <translation>letzte Plätze</translation>
    </message>
    <message>
        <source>point</source>
        <comment>under a 1</comment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>points</source>
        <comment>under a figure</comment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name} im direkten Vergleich</translation>
    </message>
    <message>
        <source>{name}: words in {game} have grown from {before} to {after} letters</source>
        <translation>{name}: Die Wörter in {game} sind von {before} auf {after} Buchstaben gewachsen</translation>
    </message>
    <message>
        <source>{period}: {name} is top</source>
        <translation>{period}: {name} führt</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Adjust, then multiply</source>
        <translation>Erst ändern, dann mal</translation>
    </message>
    <message>
        <source>Change the large card before you multiply: six 52s are 12 more than six 50s.</source>
        <translation>Ändere die große Zahl vor dem Malnehmen: 6 mal 52 ist 12 mehr als 6 mal 50.</translation>
    </message>
    <message numerus="yes">
        <source>Each has one idea and %n puzzle(s), with no clock.</source>
        <translation>
            <numerusform>Jede hat eine Idee und %n Aufgabe, ohne Uhr.</numerusform>
            <numerusform>Jede hat eine Idee und %n Aufgaben, ohne Uhr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Four 25s make 100, so count in 25s to get near: 100, 125, 150, 175, 200.</source>
        <translation>4 mal 25 ist 100. Zähl in 25er-Schritten nah heran: 100, 125, 150, 175, 200.</translation>
    </message>
    <message>
        <source>Get near with a large card</source>
        <translation>Mit großer Zahl nah ran</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>Versuch es noch mal!</translation>
    </message>
    <message>
        <source>Letters in pairs</source>
        <translation>Buchstabenpaare</translation>
    </message>
    <message>
        <source>Look for pairs like {letters}, and build a word round one, as in {word}.</source>
        <translation>Such Paare wie {letters} und bau ein Wort darum, wie in {word}.</translation>
    </message>
    <message>
        <source>Multiply the large card to get near, then add or take away a small one.</source>
        <translation>Nimm die große Zahl mal, um nah heranzukommen. Dann plus oder minus eine kleine.</translation>
    </message>
    <message>
        <source>Multiply two cards to get near, then add or take away another.</source>
        <translation>Nimm zwei Karten mal, um nah heranzukommen. Dann plus oder minus eine andere.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Aufgabe {number} von {count}</translation>
    </message>
    <message>
        <source>Save {letters} for the end, and find a word to go before it, as in {word}.</source>
        <translation>Heb {letters} fürs Ende auf und finde ein Wort davor, wie in {word}.</translation>
    </message>
    <message>
        <source>Solved: {count} of {total}</source>
        <translation>Gelöst: {count} von {total}</translation>
    </message>
    <message>
        <source>Start with the large card, then add or take away two small ones.</source>
        <translation>Beginne mit der großen Zahl. Dann plus oder minus zwei kleine.</translation>
    </message>
    <message>
        <source>Start with {letters}, and find a word to go after it, as in {word}.</source>
        <translation>Beginne mit {letters} und finde ein Wort dahinter, wie in {word}.</translation>
    </message>
    <message>
        <source>The 25 times table</source>
        <translation>Die 25er-Reihe</translation>
    </message>
    <message>
        <source>The 75 times table</source>
        <translation>Die 75er-Reihe</translation>
    </message>
    <message>
        <source>The beginning {letters}-</source>
        <translation>Der Anfang {letters}-</translation>
    </message>
    <message>
        <source>The ending -{letters}</source>
        <translation>Die Endung -{letters}</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Einmaleins</translation>
    </message>
    <message>
        <source>Two 75s make 150, so count in 75s to get near: 150, 225, 300, 375, 450.</source>
        <translation>2 mal 75 ist 150. Zähl in 75er-Schritten nah heran: 150, 225, 300, 375, 450.</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Rauf und runter</translation>
    </message>
    <message>
        <source>{lesson}: {stars}!</source>
        <translation>{lesson}: {stars}!</translation>
    </message>
    <message>
        <source>{name}, pick a lesson</source>
        <translation>{name}, wähle eine Lektion</translation>
    </message>
</context>
<context>
    <name>look_up</name>
    <message>
        <source>A word you always allow</source>
        <translation>Ein Wort, das du immer erlaubst</translation>
    </message>
    <message>
        <source>A word you never allow</source>
        <translation>Ein Wort, das du nie erlaubst</translation>
    </message>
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
        <source>Type a word</source>
        <translation>Tippe ein Wort</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <comment>it: the dictionary, which has these similar words</comment>
        <translation>{reason}; es kennt {words}</translation>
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
        <source>&amp;Board for the room</source>
        <translation>&amp;Tafel für alle</translation>
    </message>
    <message>
        <source>&amp;Deal a new puzzle…</source>
        <translation>&amp;Neue Aufgabe geben…</translation>
    </message>
    <message>
        <source>&amp;Enter cards by hand</source>
        <translation>&amp;Karten selbst eingeben</translation>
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
        <source>&amp;Give or take points…</source>
        <translation>&amp;Punkte geben oder abziehen…</translation>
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
        <source>Change who gets &amp;help…</source>
        <translation>Ändern, wer &amp;Hilfe bekommt…</translation>
    </message>
    <message>
        <source>Correct an &amp;answer…</source>
        <translation>&amp;Antwort korrigieren…</translation>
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
        <source>--code applies only to puzzles and conundrums, and not with --rules, --game or --count</source>
        <translation>--code gilt nur für puzzles und conundrums, und nicht mit --rules, --game oder --count</translation>
    </message>
    <message>
        <source>--columns applies only to the file of --names</source>
        <translation>--columns gilt nur für die Datei von --names</translation>
    </message>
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
        <source>Mix the {letter} into {word} to make {longer}.</source>
        <translation>Misch das {letter} in {word}: Das ergibt {longer}.</translation>
    </message>
    <message>
        <source>Put {letters} after {word} to make {longer}.</source>
        <translation>Häng {letters} an {word}: Das ergibt {longer}.</translation>
    </message>
    <message>
        <source>Put {letters} in front of {word} to make {longer}.</source>
        <translation>Setz {letters} vor {word}: Das ergibt {longer}.</translation>
    </message>
    <message>
        <source>Start with {start}. That is {gap} too many.</source>
        <translation>Beginne mit {start}. Das ist {gap} zu viel.</translation>
    </message>
    <message>
        <source>Start with {start}. You need {gap} more.</source>
        <translation>Beginne mit {start}. Du brauchst noch {gap}.</translation>
    </message>
    <message>
        <source>The ending -{ending} leads to {longer}.</source>
        <translation>Die Endung -{ending} führt zu {longer}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {near}. Then add {gap}.</source>
        <translation>Mach aus {start} erst {adjusted}: {product} ist {near}. Dann plus {gap}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {near}. Then take away {gap}.</source>
        <translation>Mach aus {start} erst {adjusted}: {product} ist {near}. Dann minus {gap}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {value}.</source>
        <translation>Mach aus {start} erst {adjusted}: {product} ist {value}.</translation>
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
        <source>a clue can have at most {longest} printable characters</source>
        <translation>ein Hinweis darf höchstens {longest} druckbare Zeichen haben</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>ein Kommentar</translation>
    </message>
    <message>
        <source>a computer is playing, so it needs the cards</source>
        <translation>ein Computer spielt mit und braucht die Karten</translation>
    </message>
    <message>
        <source>a die shows a letter, a star, a hand or a skull</source>
        <translation>ein Würfel zeigt einen Buchstaben, einen Stern, eine Hand oder einen Totenkopf</translation>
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
        <source>a meaning or label</source>
        <translation>eine Bedeutung oder Beschriftung</translation>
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
        <source>a sum can have at most {longest} characters</source>
        <translation>eine Rechnung darf höchstens {longest} Zeichen haben</translation>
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
        <source>all the dice are in the tray</source>
        <translation>alle Würfel sind schon da</translation>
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
        <source>clues</source>
        <translation>die Hinweise</translation>
    </message>
    <message>
        <source>column {column} (“{text}”) could hold more names, or something else</source>
        <translation>in Spalte {column} („{text}“) stehen vielleicht weitere Namen, oder etwas anderes</translation>
    </message>
    <message>
        <source>column {column} (“{text}”) could hold more words, or their meanings</source>
        <translation>in Spalte {column} („{text}“) stehen vielleicht weitere Wörter, oder ihre Bedeutungen</translation>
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
        <source>every player needs a name</source>
        <translation>alle brauchen einen Namen</translation>
    </message>
    <message>
        <source>extra letters and extra points go from 0 to {most}</source>
        <translation>es gehen 0 bis {most} Extrabuchstaben und Extrapunkte</translation>
    </message>
    <message>
        <source>extra points for {name}</source>
        <translation>zusätzliche Punkte für {name}</translation>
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
        <source>give or take from 1 to {most} points at a time</source>
        <translation>du kannst 1 bis {most} Punkte auf einmal geben oder abziehen</translation>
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
        <source>hidden in the spreadsheet</source>
        <translation>in der Tabelle ausgeblendet</translation>
    </message>
    <message>
        <source>in the dictionary</source>
        <translation>steht im Wörterbuch</translation>
    </message>
    <message>
        <source>in {path}, {doubt}; say which columns to take, as in --columns 1 or --columns all</source>
        <translation>in {path}: {doubt}; gib die Spalten an, etwa --columns 1 oder --columns all</translation>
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
        <source>line {line}: {cause}</source>
        <translation>in Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>more words would be left out ({left}) than taken ({taken}): {note}</source>
        <translation>es würden mehr Wörter weggelassen ({left}) als übernommen ({taken}): {note}</translation>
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
        <source>nobody had a word for {name}’s star</source>
        <translation>niemand hatte ein Wort zum Stern von {name}</translation>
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
        <source>nothing with the code {name} was printed from this computer</source>
        <translation>mit dem Code {name} wurde an diesem Computer nichts gedruckt</translation>
    </message>
    <message>
        <source>on target</source>
        <translation>genau getroffen</translation>
    </message>
    <message>
        <source>only {most} can play: tap someone to take them out</source>
        <translation>nur {most} können mitspielen: Klick jemanden weg</translation>
    </message>
    <message>
        <source>other cells left out: {count}</source>
        <translation>weitere weggelassene Zellen: {count}</translation>
    </message>
    <message>
        <source>part of a column with no tick</source>
        <translation>in einer Spalte ohne Haken</translation>
    </message>
    <message>
        <source>part of a row with no tick</source>
        <translation>in einer Zeile ohne Haken</translation>
    </message>
    <message>
        <source>part of another class</source>
        <translation>aus einer anderen Klasse</translation>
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
        <translation>zeig die Rechnung zu deinem Ergebnis</translation>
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
        <source>that has too many columns, or more than {most} lines; import it instead</source>
        <translation>das sind zu viele Spalten oder mehr als {most} Zeilen; importiere es stattdessen</translation>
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
        <source>the cards were left out, so check the sum on paper and type only the number</source>
        <translation>die Karten fehlen: Prüfe die Rechnung auf Papier und tippe nur die Zahl</translation>
    </message>
    <message>
        <source>the clue has the answer, {answer}, in it</source>
        <translation>der Hinweis verrät die Lösung {answer}</translation>
    </message>
    <message>
        <source>the code will not bring these pages back: {cause}</source>
        <translation>der Code wird diese Seiten nicht zurückholen: {cause}</translation>
    </message>
    <message>
        <source>the dice cannot land like that</source>
        <translation>so können die Würfel nicht fallen</translation>
    </message>
    <message>
        <source>the dictionary does not have {answer}; check its spelling</source>
        <translation>das Wörterbuch kennt {answer} nicht; prüfe die Schreibweise</translation>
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
        <source>the house rules are one page, so leave out --count</source>
        <translation>die Hausregeln sind nur eine Seite, lass also --count weg</translation>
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
        <source>the pack is used up, so this one has come round again</source>
        <translation>das Paket ist aufgebraucht, darum kommt dieses Wort noch einmal</translation>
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
        <source>the sum makes {value}</source>
        <translation>die Rechnung ergibt {value}</translation>
    </message>
    <message>
        <source>the sum makes {value}, not a whole number</source>
        <translation>die Rechnung ergibt {value}, keine ganze Zahl</translation>
    </message>
    <message>
        <source>the sum makes {value}, not {declared}</source>
        <translation>die Rechnung ergibt {value}, nicht {declared}</translation>
    </message>
    <message>
        <source>the sum makes {value}, which is {away} away from {target}</source>
        <translation>die Rechnung ergibt {value}, also {away} neben {target}</translation>
    </message>
    <message>
        <source>the sum was wrong</source>
        <translation>die Rechnung war falsch</translation>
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
        <source>the word to mime must come from the dice and wilds</source>
        <translation>das Wort zum Vorspielen muss aus Würfeln und Jokern bestehen</translation>
    </message>
    <message>
        <source>there are no saved house rules called {name}</source>
        <translation>es gibt keine gespeicherten Hausregeln namens {name}</translation>
    </message>
    <message>
        <source>there are not enough dice and wilds for that word</source>
        <translation>für dieses Wort reichen Würfel und Joker nicht</translation>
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
        <source>there is no such player</source>
        <translation>diese Person spielt nicht mit</translation>
    </message>
    <message>
        <source>there is no such round</source>
        <translation>diese Runde gibt es nicht</translation>
    </message>
    <message>
        <source>there is no sum</source>
        <translation>die Rechnung fehlt</translation>
    </message>
    <message>
        <source>there is no text on the clipboard; copy the list in the other program first</source>
        <translation>in der Zwischenablage ist kein Text; kopiere die Liste zuerst im anderen Programm</translation>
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
        <source>this dictionary has too few words for that lesson</source>
        <translation>dieses Wörterbuch hat zu wenige Wörter für die Lektion</translation>
    </message>
    <message>
        <source>this game needs {fewest} to {most} players</source>
        <translation>dieses Spiel braucht {fewest} bis {most} Spieler</translation>
    </message>
    <message>
        <source>this one may be too easy or too hard</source>
        <translation>diese Aufgabe ist vielleicht zu leicht oder zu schwer</translation>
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
        <source>too long for a clue</source>
        <translation>zu lang für einen Hinweis</translation>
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
        <source>type at least one answer</source>
        <translation>tippe mindestens eine Lösung</translation>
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
        <source>write one rule a line, as in clock_seconds = 45, and start a note with #</source>
        <translation>schreib eine Regel pro Zeile, etwa clock_seconds = 45, und beginne eine Notiz mit #</translation>
    </message>
    <message>
        <source>you all allowed it</source>
        <translation>vom Tisch erlaubt</translation>
    </message>
    <message>
        <source>you called {length}, so the word must be that long</source>
        <translation>du hast {length} angesagt, so lang muss das Wort sein</translation>
    </message>
    <message>
        <source>you can fix only one letter, and not make the word longer</source>
        <translation>du darfst nur einen Buchstaben verbessern und das Wort nicht verlängern</translation>
    </message>
    <message>
        <source>you can overrule the dictionary, but not the cards</source>
        <translation>du kannst das Wörterbuch überstimmen, aber nicht die Karten</translation>
    </message>
    <message>
        <source>you can rule only on the last word, until the next roll</source>
        <translation>du kannst nur über das letzte Wort entscheiden, bis zum nächsten Wurf</translation>
    </message>
    <message>
        <source>you did not allow it</source>
        <translation>vom Tisch nicht erlaubt</translation>
    </message>
    <message>
        <source>your key cannot be a letter, because letters are for typing words</source>
        <translation>deine Taste darf kein Buchstabe sein, denn damit tippt man Wörter</translation>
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
        <source>{away} away, which is too far to score</source>
        <translation>{away} daneben, zu weit für Punkte</translation>
    </message>
    <message>
        <source>{name} and {other} have played each other, so they cannot be one player</source>
        <translation>{name} und {other} haben gegeneinander gespielt, sind also nicht dieselbe Person</translation>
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
        <source>{name} does not have that many points</source>
        <translation>{name} hat nicht so viele Punkte</translation>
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
        <source>{name} had no word that long</source>
        <translation>{name} hatte kein so langes Wort</translation>
    </message>
    <message>
        <source>{name} has more than {most} cards; change its file and import that again</source>
        <translation>{name} hat mehr als {most} Karten; ändere die Datei und importiere sie neu</translation>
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
        <source>{name} pressed too soon</source>
        <translation>{name} hat zu früh gedrückt</translation>
    </message>
    <message>
        <source>{name} rolled no wild</source>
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
        <source>{number} was one step away: {sum} = {target}.</source>
        <translation>Nach {number} fehlte ein Schritt: {sum} = {target}.</translation>
    </message>
    <message>
        <source>{number} was two steps away: {sum} = {target}.</source>
        <translation>Nach {number} fehlten zwei Schritte: {sum} = {target}.</translation>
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
        <source>{path} has no column {column}; its last is {count}</source>
        <translation>{path} hat keine Spalte {column}; die letzte ist {count}</translation>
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
        <source>{product} gets you to {near}. The other cards make {gap}.</source>
        <translation>{product} ist {near}. Die anderen Karten ergeben {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. The other cards take away {gap}.</source>
        <translation>{product} ist {near}. Zieh mit den anderen Karten {gap} ab.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. Then add the {gap}.</source>
        <translation>{product} ist {near}. Dann plus {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. Then take away the {gap}.</source>
        <translation>{product} ist {near}. Dann minus {gap}.</translation>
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
        <source>{rule}: give a whole number from {low} to {high}, or "same" to follow the clock</source>
        <translation>{rule}: gib eine ganze Zahl von {low} bis {high} an, oder "same" für dieselbe Zeit wie die Uhr</translation>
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
        <source>{start} makes {number}, and then {sum} = {target}.</source>
        <translation>{start} ergibt {number}, und dann {sum} = {target}.</translation>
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
        <source>{value} is on a card already.</source>
        <translation>{value} steht schon auf einer Karte.</translation>
    </message>
    <message>
        <source>{value} is {product}, straight from the cards.</source>
        <translation>{value} ist {product}, direkt aus den Karten.</translation>
    </message>
    <message>
        <source>{value} is {product}. Make those numbers first.</source>
        <translation>{value} ist {product}. Bilde erst diese Zahlen.</translation>
    </message>
    <message>
        <source>{word} had the {letter} to spare: {longer}.</source>
        <translation>Bei {word} war das {letter} noch frei: {longer}.</translation>
    </message>
    <message>
        <source>{word} was hiding inside {longer}.</source>
        <translation>{word} steckt in {longer}.</translation>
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
    <name>pack_editor</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Clue, if you like</source>
        <translation>Hinweis, wenn du magst</translation>
    </message>
    <message>
        <source>Keep typing</source>
        <translation>Weitertippen</translation>
    </message>
    <message>
        <source>Pack of conundrums</source>
        <translation>Rätselwort-Paket</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>Verwerfen, was du getippt hast?</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Type an answer of {fewest} to {most} letters, then Enter for the next, or Tab for its clue. The app scrambles it for you.</source>
        <translation>Tippe eine Lösung mit {fewest} bis {most} Buchstaben, dann Enter für die nächste oder Tab für den Hinweis. Die App mischt die Buchstaben.</translation>
    </message>
    <message>
        <source>Your own scramble</source>
        <translation>Eigener Buchstabensalat</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>Add someone</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Change the name, token, key or help</source>
        <translation>Name, Symbol, Taste oder Hilfe ändern</translation>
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
        <source>Help in the fair game</source>
        <translation>Hilfe im fairen Spiel</translation>
    </message>
    <message>
        <source>I am a child</source>
        <translation>Ich bin ein Kind</translation>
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
        <source>No, somebody else</source>
        <translation>Nein, jemand anderes</translation>
    </message>
    <message>
        <source>Somebody called {name} has played here before. Is this the same {name}?</source>
        <translation>Jemand namens {name} hat hier schon gespielt. Ist {name} dieselbe Person?</translation>
    </message>
    <message>
        <source>The changes to people are not saved. {why}</source>
        <translation>Die Änderungen an den Personen sind nicht gespeichert. {why}</translation>
    </message>
    <message>
        <source>Working out who needs help…</source>
        <translation>Wer braucht Hilfe? Moment…</translation>
    </message>
    <message>
        <source>Yes, the same person</source>
        <translation>Ja, dieselbe Person</translation>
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
        <source>player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message numerus="yes">
        <source>%n letter(s) ✓ Now try {next}!</source>
        <translation>
            <numerusform>%n Buchstabe ✓ Versuch jetzt {next}!</numerusform>
            <numerusform>%n Buchstaben ✓ Versuch jetzt {next}!</numerusform>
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
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to practice</source>
        <translation>Zurück zum Üben</translation>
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
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Goals reached</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>How {name} is getting on</source>
        <translation>So kommt {name} voran</translation>
    </message>
    <message>
        <source>I pick the cards</source>
        <translation>Ich wähle selbst</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Stufe {level}</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Meine Stufe</translation>
    </message>
    <message>
        <source>My progress</source>
        <translation>Mein Fortschritt</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Practice and the daily puzzle both count. Stars from lessons: {count}</source>
        <translation>Üben und Tagesrätsel zählen beide. Sterne aus Lektionen: {count}</translation>
    </message>
    <message>
        <source>Practise a few rounds, and watch your level grow here.</source>
        <translation>Übe ein paar Runden und sieh hier, wie deine Stufe steigt.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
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
    <message numerus="yes">
        <source>Three stars for a word of %n letter(s).</source>
        <translation>
            <numerusform>Drei Sterne für ein Wort mit %n Buchstaben.</numerusform>
            <numerusform>Drei Sterne für ein Wort mit %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three stars for the target, two within 5, and one within 10.</source>
        <translation>Drei Sterne fürs Ziel, zwei bis 5 daneben, einer bis 10.</translation>
    </message>
    <message>
        <source>Three stars for the word, or two with a hint.</source>
        <translation>Drei Sterne für das Wort, mit Tipp zwei.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>Wer übt?</translation>
    </message>
    <message>
        <source>Your level, day by day</source>
        <translation>Deine Stufe, Tag für Tag</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} von {total}</translation>
    </message>
    <message>
        <source>{kind}: from level {first} to level {last}.</source>
        <translation>{kind}: von Stufe {first} zu Stufe {last}.</translation>
    </message>
    <message>
        <source>{points} of {maximum} possible</source>
        <translation>{points} von {maximum} möglichen</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>a new best!</source>
        <translation>neuer Rekord!</translation>
    </message>
    <message>
        <source>as close as it gets!</source>
        <translation>näher geht’s nicht!</translation>
    </message>
    <message>
        <source>as long as the Corner’s!</source>
        <translation>so lang wie das der Ecke!</translation>
    </message>
    <message>
        <source>longer than the Corner’s!</source>
        <translation>länger als das der Ecke!</translation>
    </message>
    <message>
        <source>one letter behind the Corner!</source>
        <translation>nur eins hinter der Ecke!</translation>
    </message>
    <message>
        <source>one short of the longest!</source>
        <translation>fast das längste!</translation>
    </message>
    <message numerus="yes">
        <source>only %n away!</source>
        <translation>
            <numerusform>nur %n daneben!</numerusform>
            <numerusform>nur %n daneben!</numerusform>
        </translation>
    </message>
    <message>
        <source>spot on!</source>
        <translation>Volltreffer!</translation>
    </message>
    <message>
        <source>the longest there is!</source>
        <translation>länger geht’s nicht!</translation>
    </message>
    <message>
        <source>their best this game!</source>
        <translation>Bestwert im Spiel!</translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s) or more</source>
        <translation>
            <numerusform>ab %n Buchstaben</numerusform>
            <numerusform>ab %n Buchstaben</numerusform>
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
        <translation>Vorspielen: ein Punkt pro Konsonant fürs Spielen, einer pro Vokal fürs Raten.</translation>
    </message>
    <message>
        <source>A penalty costs {points}. The first to {score} wins.</source>
        <translation>Eine Strafe kostet {points}. Wer zuerst {score} hat, gewinnt.</translation>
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
        <comment>easy, medium or hard</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Black and white, with answers</source>
        <translation>Schwarz-weiß, mit Lösungen</translation>
    </message>
    <message>
        <source>Blank sheets to write on while you play.</source>
        <translation>Leere Zettel zum Ausfüllen beim Spielen.</translation>
    </message>
    <message>
        <source>Bonus: {points}</source>
        <translation>Bonus: {points}</translation>
    </message>
    <message numerus="yes">
        <source>Can you use %n letter(s) or more?</source>
        <translation>
            <numerusform>Schaffst du %n Buchstaben oder mehr?</numerusform>
            <numerusform>Schaffst du %n Buchstaben oder mehr?</numerusform>
        </translation>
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
        <source>Conundrum. Clue:</source>
        <translation>Rätselwort. Hinweis:</translation>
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
        <source>Cut along the dashes. The answers are on the answer key.</source>
        <translation>An den Strichen ausschneiden. Die Lösungen stehen auf dem Lösungsblatt.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Dice: {letters}</source>
        <translation>Würfel: {letters}</translation>
    </message>
    <message>
        <source>Each pupil at their own grade</source>
        <translation>Eigene Schwierigkeit für jedes Kind</translation>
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
        <source>Every real word: a point a letter, {points} for all {letters}.</source>
        <translation>Jedes echte Wort: ein Punkt pro Buchstabe, {points} für alle {letters}.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>For {names}</source>
        <translation>Für {names}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>easy, medium or hard; not a school year or a mark</comment>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Harder, and also right: {words}</source>
        <translation>Schwerer und auch richtig: {words}</translation>
    </message>
    <message>
        <source>Head start: {points}</source>
        <translation>Vorsprung: {points}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Its own</source>
        <comment>under “The box has”: its own letters or dice</comment>
        <translation>Eigene</translation>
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
        <source>Letters: make a long word. Use each card only once.</source>
        <translation>Buchstaben: Bilde ein langes Wort. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>Longest of these: {word}</source>
        <translation>Das längste davon: {word}</translation>
    </message>
    <message>
        <source>Longest word: a point a letter, {points} for all {letters}.</source>
        <translation>Längstes Wort: ein Punkt pro Buchstabe, {points} für alle {letters}.</translation>
    </message>
    <message>
        <source>Longest: {word}</source>
        <translation>Am längsten: {word}</translation>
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
        <source>My number</source>
        <translation>Mein Ergebnis</translation>
    </message>
    <message>
        <source>My sums</source>
        <translation>Meine Rechnung</translation>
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
        <source>Nowhere: we play by the box.</source>
        <translation>Nichts: Wir spielen wie im Original.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Numbers: get as close to the target as you can. Use each card only once.</source>
        <translation>Zahlen: Komm möglichst nah ans Ziel. Nutze jede Karte nur einmal.</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Eine Seite</translation>
    </message>
    <message>
        <source>One page, to keep in the box or pin on the wall.</source>
        <translation>Eine Seite, für die Schachtel oder die Wand.</translation>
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
        <source>Print again</source>
        <translation>Noch mal drucken</translation>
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
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation>Regeln: {name}</translation>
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
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker geschickt.</translation>
    </message>
    <message>
        <source>Show the grade on the sheet</source>
        <translation>Schwierigkeit auf dem Blatt zeigen</translation>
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
        <source>The box has</source>
        <translation>Im Original</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Die Karten</translation>
    </message>
    <message>
        <source>The code on the page</source>
        <translation>Der Code auf der Seite</translation>
    </message>
    <message>
        <source>The order of rounds</source>
        <translation>Die Rundenfolge</translation>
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
        <source>The rules in use</source>
        <translation>Die aktuellen Regeln</translation>
    </message>
    <message>
        <source>The scores so far</source>
        <translation>Der Zwischenstand</translation>
    </message>
    <message>
        <source>The words are in English</source>
        <translation>Die Wörter sind englisch</translation>
    </message>
    <message>
        <source>The words are in French</source>
        <translation>Die Wörter sind französisch</translation>
    </message>
    <message>
        <source>The words are in German</source>
        <translation>Die Wörter sind deutsch</translation>
    </message>
    <message>
        <source>The words are in Spanish</source>
        <translation>Die Wörter sind spanisch</translation>
    </message>
    <message>
        <source>These are everyday words. A rarer word may be right too.</source>
        <translation>Das sind Alltagswörter. Auch ein selteneres Wort kann richtig sein.</translation>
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
        <source>We play</source>
        <translation>Bei uns</translation>
    </message>
    <message>
        <source>Where we differ from the box</source>
        <translation>Was anders ist als im Original</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Ganze Seite</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>my number</source>
        <translation>mein Ergebnis</translation>
    </message>
    <message>
        <source>my sums</source>
        <translation>meine Rechnung</translation>
    </message>
    <message>
        <source>not entered</source>
        <comment>no answer was typed in for this player</comment>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>nicht dabei</translation>
    </message>
    <message>
        <source>own target</source>
        <translation>eigenes Ziel</translation>
    </message>
    <message>
        <source>spelling fixed</source>
        <translation>Tippfehler verbessert</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>mit Tipp</translation>
    </message>
    <message>
        <source>you all decided</source>
        <translation>vom Tisch entschieden</translation>
    </message>
    <message>
        <source>{award}: {detail}</source>
        <translation>{award}: {detail}</translation>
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
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>A child who plays a grown-up gets extra letters or points.</source>
        <translation>Ein Kind bekommt gegen Erwachsene Extrabuchstaben oder Extrapunkte.</translation>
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
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>Amerikanisches Englisch</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Jede Länge</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>Back to the main rules</source>
        <translation>Zurück zu den Hauptregeln</translation>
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
    <message>
        <source>Clock: {time}</source>
        <translation>Uhr: {time}</translation>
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
    <message numerus="yes">
        <source>Countdown has %n round(s). Crashword is a race to {points}.</source>
        <translation>
            <numerusform>Countdown hat %n Runde. Crashword geht bis {points}.</numerusform>
            <numerusform>Countdown hat %n Runden. Crashword geht bis {points}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary: {dictionary}. Only the words change.</source>
        <translation>Wörterbuch: {dictionary}. Nur die Wörter ändern sich.</translation>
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
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Every good answer</source>
        <translation>Jede gültige Antwort</translation>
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
        <source>Fair game</source>
        <translation>Faires Spiel</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lang</translation>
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
        <source>In Countdown a short word still scores, so nobody goes without.</source>
        <translation>In Countdown punktet auch ein kurzes Wort, so geht niemand leer aus.</translation>
    </message>
    <message>
        <source>In Countdown only the longest word, or the closest number, scores.</source>
        <translation>In Countdown punktet nur das längste Wort oder die beste Zahl.</translation>
    </message>
    <message>
        <source>In the box: {value}</source>
        <translation>Im Original: {value}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Left as you had it: {rules}.</source>
        <translation>Unverändert gelassen: {rules}.</translation>
    </message>
    <message>
        <source>Length of a game</source>
        <translation>Spiellänge</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Mehr Regeln</translation>
    </message>
    <message numerus="yes">
        <source>More rules (%n changed)</source>
        <translation>
            <numerusform>Mehr Regeln (%n geändert)</numerusform>
            <numerusform>Mehr Regeln (%n geändert)</numerusform>
        </translation>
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
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <comment>the name of the family's house rules</comment>
        <translation>Unsere Regeln</translation>
    </message>
    <message>
        <source>Our rules {number}</source>
        <translation>Unsere Regeln {number}</translation>
    </message>
    <message>
        <source>Parts of the games</source>
        <translation>Teile der Spiele</translation>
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
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Same as the clock</source>
        <translation>Wie die Uhr</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Seconds on the clock</source>
        <translation>Sekunden auf der Uhr</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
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
        <source>Tap a face and type a letter, or {star} for a star, {hand} for a hand, {skull} for a skull.</source>
        <translation>Klick eine Seite an und tippe einen Buchstaben, oder {star} für Stern, {hand} für Hand, {skull} für Totenkopf.</translation>
    </message>
    <message>
        <source>The best answer</source>
        <translation>Die beste Antwort</translation>
    </message>
    <message>
        <source>The box does not say, so this is the app’s choice</source>
        <translation>Das Original sagt dazu nichts, darum entscheidet die App</translation>
    </message>
    <message>
        <source>The box does not say. Usually: {value}</source>
        <translation>Das Original sagt dazu nichts. Sonst: {value}</translation>
    </message>
    <message>
        <source>The game in play keeps the rules it began with. Changes are for the next game.</source>
        <translation>Das laufende Spiel behält seine Regeln. Änderungen gelten ab dem nächsten.</translation>
    </message>
    <message>
        <source>The standard conundrums are in English.</source>
        <translation>Die Standard-Rätselwörter sind englisch.</translation>
    </message>
    <message>
        <source>Think for as long as you like, and say when you are ready.</source>
        <translation>Denk nach, so lange du willst, und sag, wenn du fertig bist.</translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation>Verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>Vowel pile: %n card(s)</source>
        <translation>
            <numerusform>Vokalstapel: %n Karte</numerusform>
            <numerusform>Vokalstapel: %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Weaker players get extra letters or points, so anyone may win.</source>
        <translation>Schwächere bekommen Extrabuchstaben oder Extrapunkte, damit alle gewinnen können.</translation>
    </message>
    <message>
        <source>When a child plays</source>
        <translation>Mit Kindern</translation>
    </message>
    <message>
        <source>Who scores</source>
        <translation>Wer punktet</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) to find your answer.</source>
        <translation>
            <numerusform>Du hast %n Sekunde für deine Antwort.</numerusform>
            <numerusform>Du hast %n Sekunden für deine Antwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your own rules cannot be kept.</source>
        <translation>Deine eigenen Regeln lassen sich nicht speichern.</translation>
    </message>
    <message>
        <source>Your rules are kept in the list as “{name}”.</source>
        <translation>Deine Regeln stehen als „{name}“ in der Liste.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} bis {high}</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (Vorlage)</translation>
    </message>
    <message>
        <source>{name} (not on this computer)</source>
        <translation>{name} (nicht auf diesem Computer)</translation>
    </message>
    <message>
        <source>{round}: {time}</source>
        <translation>{round}: {time}</translation>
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
        <source>An AI model translated the French, German and Spanish. To play with words in another language, choose its dictionary in the house rules.</source>
        <translation>Französisch, Deutsch und Spanisch hat ein KI-Modell übersetzt. Für Wörter in einer anderen Sprache wähle in den Hausregeln das passende Wörterbuch.</translation>
    </message>
    <message>
        <source>Explain each kind of round again</source>
        <translation>Jede Rundenart noch mal erklären</translation>
    </message>
    <message>
        <source>Hello! I will read the game aloud.</source>
        <translation>Hallo! Ich lese das Spiel vor.</translation>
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
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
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
        <source>Silence</source>
        <translation>Stille</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>This computer has no English voice.</source>
        <comment>name your own language</comment>
        <translation>Dieser Computer hat keine deutsche Stimme.</translation>
    </message>
    <message>
        <source>This computer has no voice. Add one in its speech settings.</source>
        <translation>Dieser Computer hat keine Stimme. Füge in seinen Spracheinstellungen eine hinzu.</translation>
    </message>
    <message>
        <source>This computer has no voice. Install speech-dispatcher and espeak-ng.</source>
        <translation>Dieser Computer hat keine Stimme. Installiere speech-dispatcher und espeak-ng.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticken</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>While the clock runs</source>
        <translation>Während die Uhr läuft</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message numerus="yes">
        <source>%n extra letter(s) a round</source>
        <translation>
            <numerusform>%n Extrabuchstabe pro Runde</numerusform>
            <numerusform>%n Extrabuchstaben pro Runde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) a word</source>
        <translation>
            <numerusform>%n Extrapunkt pro Wort</numerusform>
            <numerusform>%n Extrapunkte pro Wort</numerusform>
        </translation>
    </message>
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
        <source>%n player(s) get help, so that anyone can win.</source>
        <translation>
            <numerusform>%n Person bekommt Hilfe, damit alle gewinnen können.</numerusform>
            <numerusform>%n Personen bekommen Hilfe, damit alle gewinnen können.</numerusform>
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
        <source>A child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>A child has hints, and gets help in games with grown-ups, so that anyone can win.</source>
        <translation>Ein Kind bekommt Tipps und gegen Erwachsene Hilfe, damit alle gewinnen können.</translation>
    </message>
    <message>
        <source>A grown-up</source>
        <translation>Erwachsen</translation>
    </message>
    <message>
        <source>A larger head start</source>
        <translation>Mehr Vorsprung</translation>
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
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Buzzer key</source>
        <translation>Buzzer</translation>
    </message>
    <message>
        <source>Change the help…</source>
        <translation>Hilfe ändern…</translation>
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
        <source>Every good answer scores</source>
        <translation>Alles Gültige punktet</translation>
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
        <source>Fair game</source>
        <translation>Faires Spiel</translation>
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
        <source>In order: {names}. Tap a card to join or leave. Press your key to try it.</source>
        <translation>Reihenfolge: {names}. Klick Karten an oder weg. Drück deine Taste zur Probe.</translation>
    </message>
    <message>
        <source>It takes two to play. Tap someone, or add a guest or a computer.</source>
        <translation>Es braucht zwei. Klick jemanden an, oder nimm einen Gast oder Computer dazu.</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Junior</translation>
    </message>
    <message>
        <source>More kinds of help…</source>
        <translation>Mehr Hilfen…</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>No children</source>
        <translation>Keine Kinder</translation>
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
        <source>Off. Turn it on to help whoever needs it, so that anyone can win.</source>
        <translation>Aus. Schalte es ein, damit alle gewinnen können.</translation>
    </message>
    <message>
        <source>On. It learns from your games who needs help.</source>
        <translation>An. Es lernt aus den Spielen, wer Hilfe braucht.</translation>
    </message>
    <message>
        <source>Only a guest</source>
        <translation>Nur als Gast</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Allein spielen</translation>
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
        <source>Playing: {names}</source>
        <translation>Dabei: {names}</translation>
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
        <source>Start</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Tap each child.</source>
        <translation>Klick jedes Kind an.</translation>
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
        <source>Tap whoever is playing.</source>
        <translation>Klick an, wer mitspielt.</translation>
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
        <source>That is {name}’s key.</source>
        <translation>Das ist die Taste von {name}.</translation>
    </message>
    <message>
        <source>The dictionary, the cards, the dice and the conundrums all change. House rules can undo it.</source>
        <translation>Wörterbuch, Karten, Würfel und Rätselwörter ändern sich. In den Hausregeln lässt sich das zurücknehmen.</translation>
    </message>
    <message>
        <source>The next game starts with this help. After that it follows how everyone plays.</source>
        <translation>Das nächste Spiel beginnt mit dieser Hilfe. Danach passt sie sich an, wie alle spielen.</translation>
    </message>
    <message>
        <source>The right mouse button</source>
        <translation>Die rechte Maustaste</translation>
    </message>
    <message>
        <source>This game does not have that token, so it will lend you another.</source>
        <translation>Dieses Spiel hat das Symbol nicht und leiht dir ein anderes.</translation>
    </message>
    <message>
        <source>Token</source>
        <comment>a player's coloured shape</comment>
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
        <source>Who is a child?</source>
        <translation>Wer ist ein Kind?</translation>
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
        <source>against the best possible</source>
        <translation>gegen das Maximum</translation>
    </message>
    <message>
        <source>an extra letter in some rounds</source>
        <translation>manchmal ein Extrabuchstabe</translation>
    </message>
    <message>
        <source>an extra point for some words</source>
        <translation>manchmal ein Extrapunkt</translation>
    </message>
    <message>
        <source>change anything</source>
        <comment>under the button for house rules</comment>
        <translation>alles ändern</translation>
    </message>
    <message>
        <source>child</source>
        <translation>Kind</translation>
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
        <source>grown-up</source>
        <translation>erwachsen</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>hints, a head start and more</source>
        <translation>Tipps, Vorsprung und mehr</translation>
    </message>
    <message>
        <source>level {number}: {level}</source>
        <translation>Stufe {number}: {level}</translation>
    </message>
    <message>
        <source>no extra letters</source>
        <translation>keine Extrabuchstaben</translation>
    </message>
    <message>
        <source>no extra points</source>
        <translation>keine Extrapunkte</translation>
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
        <source>of a class or a family</source>
        <translation>für Klasse oder Familie</translation>
    </message>
    <message>
        <source>team</source>
        <translation>Team</translation>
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
        <source>{fewest} or {most} extra letters a round</source>
        <translation>{fewest} oder {most} Extrabuchstaben pro Runde</translation>
    </message>
    <message>
        <source>{fewest} or {most} extra points a word</source>
        <translation>{fewest} oder {most} Extrapunkte pro Wort</translation>
    </message>
    <message>
        <source>{names} get help, so that anyone can win.</source>
        <translation>{names} bekommen Hilfe, damit alle gewinnen können.</translation>
    </message>
    <message>
        <source>{name} gets {extra}.</source>
        <translation>Für {name}: {extra}.</translation>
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
        <source>Any card</source>
        <comment>a conundrum of any difficulty</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Checked so far</source>
        <translation>Bisher geprüft</translation>
    </message>
    <message>
        <source>Class picks</source>
        <comment>the pupils pick the cards</comment>
        <translation>Klasse wählt</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Wird gegeben…</translation>
    </message>
    <message>
        <source>Enter cards</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Enter the cards first. After the clock, you can check answers.</source>
        <translation>Gib erst die Karten ein. Ist die Zeit um, kannst du Antworten prüfen.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Lösungen zeigen</translation>
    </message>
    <message>
        <source>Type or tap anyone’s answer, to check it against the board.</source>
        <translation>Tippe oder klick eine Antwort, um sie am Brett zu prüfen.</translation>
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
        <source>%n point(s), the same as last place</source>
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
        <source>Allow {word}</source>
        <translation>{word} erlauben</translation>
    </message>
    <message>
        <source>Always allow {word}</source>
        <translation>{word} immer erlauben</translation>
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
        <source>Change a ruling</source>
        <translation>Anders entscheiden</translation>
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
        <source>Deal again</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Do not allow it</source>
        <translation>Nicht erlauben</translation>
    </message>
    <message>
        <source>Do not allow {word}</source>
        <translation>{word} nicht erlauben</translation>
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
        <source>From now on, {name} gets {extra}</source>
        <translation>Ab jetzt für {name}: {extra}</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Give or take points</source>
        <translation>Punkte geben oder abziehen</translation>
    </message>
    <message>
        <source>Guessed it</source>
        <comment>what a seat's key does; very short</comment>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>It’s mine</source>
        <comment>what a seat's key does; very short</comment>
        <translation>Meins</translation>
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
        <comment>a button: I meant this word, and mistyped it</comment>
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
        <source>Never allow {word}</source>
        <translation>{word} nie erlauben</translation>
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
        <source>Points</source>
        <translation>Punkte</translation>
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
        <source>Take away</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>The game will show here</source>
        <translation>Hier erscheint das Spiel</translation>
    </message>
    <message>
        <source>The help has been changed</source>
        <translation>Die Hilfe wurde geändert</translation>
    </message>
    <message>
        <source>The new help starts now, or after this clock if one is running. Undo takes it back.</source>
        <translation>Die neue Hilfe gilt sofort oder, wenn die Uhr läuft, danach. „Zurück“ macht das rückgängig.</translation>
    </message>
    <message>
        <source>The score sheet shows these points, and Undo takes them back.</source>
        <translation>Der Spielzettel zeigt diese Punkte. „Zurück“ macht das rückgängig.</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. You can play on.</source>
        <translation>Dieses Spiel wird nicht gespeichert: {cause}. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>This is a child</source>
        <translation>Das ist ein Kind</translation>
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
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>a word you never allow</source>
        <translation>ein Wort, das du nie erlaubst</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>joins soon</source>
        <translation>gleich dabei</translation>
    </message>
    <message>
        <source>sits out next</source>
        <translation>setzt gleich aus</translation>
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
    <message>
        <source>{name} has {total}</source>
        <comment>a seat's score, read aloud</comment>
        <translation>{name} hat {total}</translation>
    </message>
    <message numerus="yes">
        <source>{name} is given %n point(s)</source>
        <translation>
            <numerusform>{name} bekommt %n Punkt</numerusform>
            <numerusform>{name} bekommt %n Punkte</numerusform>
        </translation>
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
        <source>{name} take the lead!</source>
        <comment>a team</comment>
        <translation>{name} gehen in Führung!</translation>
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
        <comment>it: the dictionary, which has these similar words</comment>
        <translation>{reason}; es kennt {words}</translation>
    </message>
</context>
<context>
    <name>words_dialog</name>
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
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Getting the dictionary ready. This is done only once…</source>
        <translation>Das Wörterbuch wird vorbereitet. Das geschieht nur einmal…</translation>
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
        <source>Make conundrums of this week’s spellings, or of any words of {fewest} to {most} letters. Each can have a clue. The app scrambles them for you.</source>
        <translation>Mach Rätselwörter aus den Lernwörtern der Woche oder aus anderen Wörtern mit {fewest} bis {most} Buchstaben. Jedes kann einen Hinweis haben. Die App mischt die Buchstaben.</translation>
    </message>
    <message>
        <source>My pack {number}</source>
        <translation>Mein Paket {number}</translation>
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
        <source>Pasted list {number}</source>
        <translation>Eingefügte Liste {number}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message numerus="yes">
        <source>Saved “{name}”, with %n card(s).</source>
        <translation>
            <numerusform>„{name}“ ist gespeichert, mit %n Karte.</numerusform>
            <numerusform>„{name}“ ist gespeichert, mit %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scrambling…</source>
        <translation>Wird gemischt…</translation>
    </message>
    <message>
        <source>These words overrule the dictionary, in both games, from now on.</source>
        <translation>Diese Wörter überstimmen ab jetzt das Wörterbuch, in beiden Spielen.</translation>
    </message>
    <message>
        <source>Type a new pack…</source>
        <translation>Neues Paket tippen…</translation>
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
    <message>
        <source>Your own words</source>
        <translation>Deine eigenen Wörter</translation>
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
