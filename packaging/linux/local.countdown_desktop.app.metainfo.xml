<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain of its own. -->
  <id>local.countdown_desktop.app</id>
  <name>Countdown Desktop</name>
  <summary>Two board games around one laptop</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play the Countdown and Crashword board games with a family or a class around one laptop. The app deals
      the cards, rolls the dice, runs the clock, checks words and sums, and keeps the score.
    </p>
    <p>It saves every move, needs no network, and prints score sheets and puzzles.</p>
  </description>
  <launchable type="desktop-id">countdown-desktop.desktop</launchable>
  <provides>
    <binary>countdown-desktop</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
