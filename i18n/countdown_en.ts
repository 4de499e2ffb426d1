<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>classes</name>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n name</numerusform>
            <numerusform>%n names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>How should these %n name(s) play?</source>
        <translation>
            <numerusform>How should these %n name play?</numerusform>
            <numerusform>How should these %n names play?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corner</name>
    <message numerus="yes">
        <source>Show a rare word of %n letter(s)</source>
        <translation>
            <numerusform>Show a rare word of %n letter</numerusform>
            <numerusform>Show a rare word of %n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>we found %n letter(s)</source>
        <translation>
            <numerusform>we found %n letter</numerusform>
            <numerusform>we found %n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>countdown</name>
    <message numerus="yes">
        <source>%n large</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n large</numerusform>
            <numerusform>%n large</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>cards in a pile</comment>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more consonant(s)</source>
        <translation>
            <numerusform>%n more consonant</numerusform>
            <numerusform>%n more consonants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more vowel(s)</source>
        <translation>
            <numerusform>%n more vowel</numerusform>
            <numerusform>%n more vowels</numerusform>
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
        <source>%n small</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n small</numerusform>
            <numerusform>%n small</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+ %n extra</source>
        <comment>letters that a fair game adds</comment>
        <translation>
            <numerusform>+ %n extra</numerusform>
            <numerusform>+ %n extra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can anyone match or beat %n letter(s)?</source>
        <translation>
            <numerusform>Can anyone match or beat %n letter?</numerusform>
            <numerusform>Can anyone match or beat %n letters?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to beat it</source>
        <translation>
            <numerusform>It takes %n letter to beat it</numerusform>
            <numerusform>It takes %n letters to beat it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>It takes %n letter to tie, and {beat} to beat it</numerusform>
            <numerusform>It takes %n letters to tie, and {beat} to beat it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Pick %n more card</numerusform>
            <numerusform>Pick %n more cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Secret target: %n digit(s) typed</source>
        <translation>
            <numerusform>Secret target: %n digit typed</numerusform>
            <numerusform>Secret target: %n digits typed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early! Whoever pressed waits %n second(s) longer</source>
        <translation>
            <numerusform>Too early! Whoever pressed waits %n second longer</numerusform>
            <numerusform>Too early! Whoever pressed waits %n seconds longer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early, {name}! You wait %n second(s) longer</source>
        <translation>
            <numerusform>Too early, {name}! You wait %n second longer</numerusform>
            <numerusform>Too early, {name}! You wait %n seconds longer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{letters} and %n extra</source>
        <translation>
            <numerusform>{letters} and %n extra</numerusform>
            <numerusform>{letters} and %n extra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to beat it</source>
        <translation>
            <numerusform>{name} needs %n letter to beat it</numerusform>
            <numerusform>{name} needs %n letters to beat it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>{name} needs %n letter to tie, and {beat} to beat it</numerusform>
            <numerusform>{name} needs %n letters to tie, and {beat} to beat it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n more card(s)</source>
        <translation>
            <numerusform>{name}, pick %n more card</numerusform>
            <numerusform>{name}, pick %n more cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, your word counts %n letter(s) longer this round</source>
        <translation>
            <numerusform>{name}, your word counts %n letter longer this round</numerusform>
            <numerusform>{name}, your word counts %n letters longer this round</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n extra point(s)</source>
        <translation>
            <numerusform>%n extra point</numerusform>
            <numerusform>%n extra points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) for {name}’s word</source>
        <translation>
            <numerusform>%n extra point for {name}’s word</numerusform>
            <numerusform>%n extra points for {name}’s word</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for {name}</source>
        <translation>
            <numerusform>%n point for {name}</numerusform>
            <numerusform>%n points for {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n wild</numerusform>
            <numerusform>%n wilds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s) for {name}</source>
        <translation>
            <numerusform>%n wild for {name}</numerusform>
            <numerusform>%n wilds for {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done, %n point(s)</source>
        <translation>
            <numerusform>Done, %n point</numerusform>
            <numerusform>Done, %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No {colour}, but %n free wild(s) for {name}</source>
        <translation>
            <numerusform>No {colour}, but %n free wild for {name}</numerusform>
            <numerusform>No {colour}, but %n free wilds for {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>The first to %n point wins</numerusform>
            <numerusform>The first to %n points wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{first} + {second} extra = %n point(s) for {name}</source>
        <translation>
            <numerusform>{first} + {second} extra = %n point for {name}</numerusform>
            <numerusform>{first} + {second} extra = %n points for {name}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more still to play</source>
        <translation>
            <numerusform>%n more still to play</numerusform>
            <numerusform>%n more still to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n star(s) today</source>
        <translation>
            <numerusform>{name} has %n star today</numerusform>
            <numerusform>{name} has %n stars today</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message numerus="yes">
        <source>There is room for only %n character(s) here</source>
        <translation>
            <numerusform>There is room for only %n character here</numerusform>
            <numerusform>There is room for only %n characters here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message numerus="yes">
        <source>%n of you share the win!</source>
        <translation>
            <numerusform>%n of you share the win!</numerusform>
            <numerusform>%n of you share the win!</numerusform>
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
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place {place}: {name}, %n point(s)</source>
        <translation>
            <numerusform>Place {place}: {name}, %n point</numerusform>
            <numerusform>Place {place}: {name}, %n points</numerusform>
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
        <source>+ %n extra</source>
        <comment>what a fair game adds</comment>
        <translation>
            <numerusform>+ %n extra</numerusform>
            <numerusform>+ %n extra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved as {path}, without %n unreadable game(s)</source>
        <translation>
            <numerusform>Saved as {path}, without %n unreadable game</numerusform>
            <numerusform>Saved as {path}, without %n unreadable games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>missed %n round(s)</source>
        <translation>
            <numerusform>missed %n round</numerusform>
            <numerusform>missed %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>missed %n turn(s)</source>
        <translation>
            <numerusform>missed %n turn</numerusform>
            <numerusform>missed %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>home</name>
    <message numerus="yes">
        <source>%n more to finish…</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n more to finish…</numerusform>
            <numerusform>%n more to finish…</numerusform>
        </translation>
    </message>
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
        <source>The right word gets %n point(s).</source>
        <translation>
            <numerusform>The right word gets %n point.</numerusform>
            <numerusform>The right word gets %n points.</numerusform>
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
    <name>league</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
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
            <numerusform>%n tie</numerusform>
            <numerusform>%n ties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message numerus="yes">
        <source>Each has one idea and %n puzzle(s), with no clock.</source>
        <translation>
            <numerusform>Each has one idea and %n puzzle, with no clock.</numerusform>
            <numerusform>Each has one idea and %n puzzles, with no clock.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pack_editor</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message numerus="yes">
        <source>%n letter(s) ✓ Now try {next}!</source>
        <translation>
            <numerusform>%n letter ✓ Now try {next}!</numerusform>
            <numerusform>%n letters ✓ Now try {next}!</numerusform>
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
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for a word of %n letter(s).</source>
        <translation>
            <numerusform>Three stars for a word of %n letter.</numerusform>
            <numerusform>Three stars for a word of %n letters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message numerus="yes">
        <source>only %n away!</source>
        <translation>
            <numerusform>only %n away!</numerusform>
            <numerusform>only %n away!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s) or more</source>
        <translation>
            <numerusform>%n letter or more</numerusform>
            <numerusform>%n letters or more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n wild</numerusform>
            <numerusform>%n wilds</numerusform>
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
    <message numerus="yes">
        <source>Can you use %n letter(s) or more?</source>
        <translation>
            <numerusform>Can you use %n letter or more?</numerusform>
            <numerusform>Can you use %n letters or more?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Joined with %n point(s)</source>
        <translation>
            <numerusform>Joined with %n point</numerusform>
            <numerusform>Joined with %n points</numerusform>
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
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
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
        <source>Countdown has %n round(s). Crashword is a race to {points}.</source>
        <translation>
            <numerusform>Countdown has %n round. Crashword is a race to {points}.</numerusform>
            <numerusform>Countdown has %n rounds. Crashword is a race to {points}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More rules (%n changed)</source>
        <translation>
            <numerusform>More rules (%n changed)</numerusform>
            <numerusform>More rules (%n changed)</numerusform>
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
        <source>You have %n second(s) to find your answer.</source>
        <translation>
            <numerusform>You have %n second to find your answer.</numerusform>
            <numerusform>You have %n seconds to find your answer.</numerusform>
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
        <source>%n extra letter(s) a round</source>
        <translation>
            <numerusform>%n extra letter a round</numerusform>
            <numerusform>%n extra letters a round</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) a word</source>
        <translation>
            <numerusform>%n extra point a word</numerusform>
            <numerusform>%n extra points a word</numerusform>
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
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) get help, so that anyone can win.</source>
        <translation>
            <numerusform>%n player get help, so that anyone can win.</numerusform>
            <numerusform>%n players get help, so that anyone can win.</numerusform>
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
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n point(s)</source>
        <translation>
            <numerusform>Head start: %n point</numerusform>
            <numerusform>Head start: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tap people in the order that they sit: %n so far. The arrows show more.</source>
        <translation>
            <numerusform>Tap people in the order that they sit: %n so far. The arrows show more.</numerusform>
            <numerusform>Tap people in the order that they sit: %n so far. The arrows show more.</numerusform>
        </translation>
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
            <numerusform>%n point, the same as last place</numerusform>
            <numerusform>%n points, the same as last place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} is given %n point(s)</source>
        <translation>
            <numerusform>{name} is given %n point</numerusform>
            <numerusform>{name} is given %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} loses %n point(s)</source>
        <translation>
            <numerusform>{name} loses %n point</numerusform>
            <numerusform>{name} loses %n points</numerusform>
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
        <source>Saved “{name}”, with %n card(s).</source>
        <translation>
            <numerusform>Saved “{name}”, with %n card.</numerusform>
            <numerusform>Saved “{name}”, with %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more line(s)</source>
        <translation>
            <numerusform>…and %n more line</numerusform>
            <numerusform>…and %n more lines</numerusform>
        </translation>
    </message>
</context>
</TS>
