<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>corner</name>
    <message numerus="yes">
        <source>the longest had %n letter(s)</source>
        <translation>
            <numerusform>the longest had %n letter</numerusform>
            <numerusform>the longest had %n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countdown</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n discard(s)</source>
        <translation>
            <numerusform>%n discard</numerusform>
            <numerusform>%n discards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) score</source>
        <translation>
            <numerusform>%n player score</numerusform>
            <numerusform>%n players score</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n more consonant(s)</source>
        <translation>
            <numerusform>at least %n more consonant</numerusform>
            <numerusform>at least %n more consonants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n more vowel(s)</source>
        <translation>
            <numerusform>at least %n more vowel</numerusform>
            <numerusform>at least %n more vowels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has it! %n point(s)</source>
        <translation>
            <numerusform>{name} has it! %n point</numerusform>
            <numerusform>{name} has it! %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n card(s)</source>
        <translation>
            <numerusform>{name}, pick %n card</numerusform>
            <numerusform>{name}, pick %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n wild</numerusform>
            <numerusform>%n wilds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n wild(s)</source>
        <translation>
            <numerusform>{name} has %n wild</numerusform>
            <numerusform>{name} has %n wilds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved as {path}, without %n unreadable game(s)</source>
        <translation>
            <numerusform>Saved as {path}, without %n unreadable game</numerusform>
            <numerusform>Saved as {path}, without %n unreadable games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>home</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>how_to_play</name>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>A word needs at least %n letter.</numerusform>
            <numerusform>A word needs at least %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A word with every card gets %n point(s).</source>
        <translation>
            <numerusform>A word with every card gets %n point.</numerusform>
            <numerusform>A word with every card gets %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the bell you have %n second(s) to finish typing. Then your word stands as it is.</source>
        <translation>
            <numerusform>At the bell you have %n second to finish typing. Then your word stands as it is.</numerusform>
            <numerusform>At the bell you have %n seconds to finish typing. Then your word stands as it is.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Collect the most points in %n round(s).</source>
        <translation>
            <numerusform>Collect the most points in %n round.</numerusform>
            <numerusform>Collect the most points in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Race your pegs to %n point(s).</source>
        <translation>
            <numerusform>Race your pegs to %n point.</numerusform>
            <numerusform>Race your pegs to %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: you get %n point(s).</source>
        <translation>
            <numerusform>Right: you get %n point.</numerusform>
            <numerusform>Right: you get %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n consonant(s).</source>
        <translation>
            <numerusform>There must be at least %n consonant.</numerusform>
            <numerusform>There must be at least %n consonants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n vowel(s).</source>
        <translation>
            <numerusform>There must be at least %n vowel.</numerusform>
            <numerusform>There must be at least %n vowels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Write it down. Every right answer gets %n point(s).</source>
        <translation>
            <numerusform>Write it down. Every right answer gets %n point.</numerusform>
            <numerusform>Write it down. Every right answer gets %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) to think.</source>
        <translation>
            <numerusform>You have %n second to think.</numerusform>
            <numerusform>You have %n seconds to think.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s) for a wrong word, no word, a failed mime or a false CRASH.</source>
        <translation>
            <numerusform>You lose %n point for a wrong word, no word, a failed mime or a false CRASH.</numerusform>
            <numerusform>You lose %n points for a wrong word, no word, a failed mime or a false CRASH.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You then have %n second(s) to type your word.</source>
        <translation>
            <numerusform>You then have %n second to type your word.</numerusform>
            <numerusform>You then have %n seconds to type your word.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n wild</numerusform>
            <numerusform>%n wilds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rule_editor</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Consonant pile: %n card(s)</source>
        <translation>
            <numerusform>Consonant pile: %n card</numerusform>
            <numerusform>Consonant pile: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Vowel pile: %n card(s)</source>
        <translation>
            <numerusform>Vowel pile: %n card</numerusform>
            <numerusform>Vowel pile: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>● %n change(s)</source>
        <translation>
            <numerusform>● %n change</numerusform>
            <numerusform>● %n changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message numerus="yes">
        <source>%n house rule(s) in force</source>
        <translation>
            <numerusform>%n house rule in force</numerusform>
            <numerusform>%n house rules in force</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>About %n minute</numerusform>
            <numerusform>About %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>table</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} share the win with %n point(s)!</source>
        <translation>
            <numerusform>{names} share the win with %n point!</numerusform>
            <numerusform>{names} share the win with %n points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} wins with %n point(s)!</source>
        <translation>
            <numerusform>{names} wins with %n point!</numerusform>
            <numerusform>{names} wins with %n points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n point(s)</source>
        <translation>
            <numerusform>{name}: %n point</numerusform>
            <numerusform>{name}: %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>words_dialog</name>
    <message numerus="yes">
        <source>…and %n more line(s)</source>
        <translation>
            <numerusform>…and %n more line</numerusform>
            <numerusform>…and %n more lines</numerusform>
        </translation>
    </message>
</context>
</TS>
