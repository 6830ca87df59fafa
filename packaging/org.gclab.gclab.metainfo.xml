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
    <ul>
      <li>Step forwards and backwards through a collection, under two collectors side by side</li>
      <li>Find the line that leaks, and the smallest heap that meets a pause goal</li>
      <li>Open the GC log of a real JVM, and see what another heap size would do</li>
      <li>Export charts, slides and worksheets</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.gclab.gclab.desktop</launchable>
  <provides>
    <binary>gclab</binary>
    <mediatype>application/x-gclab</mediatype>
  </provides>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
