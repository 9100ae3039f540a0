<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.twelves.Twelves</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Twelves</name>
  <summary>Play Skip-Bo and Stop &amp; go + with your family</summary>
  <summary xml:lang="de">Spiele Skip-Bo und Stop &amp; go + mit deiner Familie</summary>
  <description>
    <p>
      Two card games for two to six players. Play against eight characters who never see a hidden
      card, or with your family on one screen, with each hand on its owner's phone if you like.
      A coach tells you why you lost.
    </p>
    <p xml:lang="de">
      Zwei Kartenspiele für zwei bis sechs Personen. Spiele gegen acht Figuren, die nie eine
      verdeckte Karte sehen, oder mit deiner Familie an einem Bildschirm, auf Wunsch mit den
      Handkarten auf dem eigenen Handy. Ein Trainer erklärt dir, warum du verloren hast.
    </p>
  </description>
  <launchable type="desktop-id">twelves.desktop</launchable>
  <provides>
    <binary>twelves</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
