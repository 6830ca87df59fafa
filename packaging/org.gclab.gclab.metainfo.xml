<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gclab.gclab</id>
  <name>gclab</name>
  <summary>See, teach and tune garbage collection</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Runs a C# program on a simulated heap under a real garbage-collection algorithm, and charts the heap,
      the pauses and the pinned objects as the program runs.
    </p>
  </description>
  <launchable type="desktop-id">org.gclab.gclab.desktop</launchable>
  <provides>
    <binary>gclab</binary>
    <mediatype>application/x-gclab</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
